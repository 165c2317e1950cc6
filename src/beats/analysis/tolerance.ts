import { ParlourError } from "../../core/errors.ts";
import { amountOf } from "../amounts.ts";
import { type Chart, totalOf } from "../chart/chart.ts";
import { compare, divide, type Fraction, fraction, HALF } from "../exact/fraction.ts";

/** The tolerance in the units of the chart's payoffs. */
export function toleranceFor(chart: Chart, given: number | string = 0): Fraction {
  const { value, percent } = amountOf(given, "The tolerance");
  if (totalOf(chart.scale)) {
    const tolerance = percent ? divide(value, fraction(100n)) : value;
    if (compare(tolerance, HALF) < 0) return tolerance;
    const message = `A tolerance of ${given} would accept any move at all. To accept a 49% win rate, give 1% or 0.01.`;
    throw new ParlourError("bad-option", message);
  }
  if (!percent) return value;
  // From -1 to 1, a payoff is wins less losses, so a point of win rate is two hundredths.
  if (chart.scale === "signed" && chart.cells.every((row) => row.every((cell) => Math.abs(cell ?? 0) <= 1))) {
    return divide(value, fraction(50n));
  }
  throw new ParlourError(
    "bad-option",
    "This chart holds no win rates. Give the tolerance in its own units, with no %.",
  );
}
