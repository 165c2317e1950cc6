import { ParlourError } from "../../core/errors.ts";
import { fromNumber } from "../exact/decimal.ts";
import { absolute, compare, HALF, negate } from "../exact/fraction.ts";
import { at } from "../lists.ts";
import { Names } from "../names.ts";
import { type Chart, payoffOf, totalOf, withCells } from "./chart.ts";

export function refuseUnpaired({ columnMoves, scale }: Chart, action: string): void {
  if (!columnMoves && scale !== "multiplier") return;
  throw new ParlourError(
    `cannot-${action}`,
    `Cannot ${action} a chart with roles or multipliers: its cells are not pairs.`,
  );
}

/** A new chart in which one move's cell against another is `cell`, on the chart's scale, and its mirror follows. */
export function editChart(chart: Chart, move: string, against: string, cell: number): Chart {
  refuseUnpaired(chart, "edit");
  const names = new Names(chart.moves);
  const [a, b] = [names.indexOf(move), names.indexOf(against)];
  const payoff = payoffOf(fromNumber(cell), chart.scale);
  const total = totalOf(chart.scale);
  const place = { moves: [move, against] };
  if (a === b) throw new ParlourError("bad-cell", "A mirror match is always even.", place);
  if (total && compare(absolute(payoff), HALF) > 0) {
    throw new ParlourError("cell-out-of-range", `${cell} is outside 0 to ${total.top}.`, place);
  }
  if (chart.scale === "wins" && !chart.games?.[a]?.[b]) {
    throw new ParlourError("bad-cell", "This pair has no games. Add its wins and losses to the results.", place);
  }
  const payoffs = chart.payoffs
    .with(a, at(chart.payoffs, a).with(b, payoff))
    .with(b, at(chart.payoffs, b).with(a, negate(payoff)));
  const { layout } = chart;
  const isNew = layout.kind === "list" && at(chart.payoffs, a)[b] === null;
  return withCells({
    ...chart,
    payoffs,
    layout: isNew ? { ...layout, pairs: [...layout.pairs, [a, b]] } : layout,
    warnings: [],
  });
}
