import { ParlourError } from "../../core/errors.ts";
import { parseNumber } from "../../core/numbers.ts";
import { quote } from "../../core/text.ts";
import { type Chart, totalOf } from "../chart/chart.ts";
import { fromNumber, parseExact } from "../exact/decimal.ts";
import { compare, divide, type Fraction, fraction, HALF } from "../exact/fraction.ts";

/** An option's value, given as a number or as text such as "0.5", "0,5", "1/3" or "2%". */
export function amountOf(given: number | string, name: string): { value: Fraction; percent: boolean } {
  const written = typeof given === "string" ? parseNumber(given, ".") : undefined;
  const value = typeof given === "number" ? fromNumber(given) : parseExact(written?.exact ?? given);
  if (value && value.top >= 0n) return { value, percent: written?.percent ?? false };
  throw new ParlourError("bad-option", `${name} must be a number of 0 or more, not ${quote(String(given))}.`);
}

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
