// A row that has slipped by a cell disagrees with its mirror column, but agrees once it is slid back. Averaging it
// would give a plausible wrong answer, so it is refused.
import { ParlourError } from "../../core/errors.ts";
import { at, eachPair, median } from "../lists.ts";
import { floatOf } from "./cell.ts";
import type { Square } from "./square.ts";

type Value = number | undefined;

/** How many cells agree with their mirrors, and how many do not. */
interface Fit {
  readonly good: number;
  readonly bad: number;
}

/** With fewer moves, one shifted row is most of the chart, and would pass for noise. */
const MOVES_TO_MEASURE_NOISE = 6;

/** `total` is what a pair should add up to. */
export function refuseShiftedRows({ rows, cells, lines, fileOrder }: Square, total: number): void {
  const values = cells.map((row) => row.map(floatOf));
  const slack = noiseOf(values, total);
  const suspects = values.flatMap((row, move) => {
    const found = fileOrder.map((other) => row[other]);
    const judge = (value: Value, column: number): number => {
      const other = at(fileOrder, column);
      const mirror = at(values, other)[move];
      if (other === move) return value === undefined || Math.abs(2 * value - total) <= slack ? 1 : value && -1;
      if (value === undefined || mirror === undefined) return 0;
      return Math.abs(value + mirror - total) <= slack ? 1 : -1;
    };
    const asItStands = found.map(judge);
    if (!asItStands.includes(-1)) return [];
    const endsShort = found[fileOrder.findLastIndex((other) => other !== move)] === undefined;
    return (["left", "right"] as const).map((side) => {
      const slid = found.map((_, column) => {
        const source = column + (side === "left" ? -1 : 1);
        return source in found ? judge(found[source], column) : 0;
      });
      return { move, side, gain: gainFromSliding(asItStands, slid, side === "left", endsShort) };
    });
  });
  const [worst] = suspects.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
  if (!worst) return;
  const evidence = `${worst.side}: its cells match their mirror cells only when slid back by one`;
  throw shiftedRow(at(rows, worst.move), evidence, lines[worst.move]);
}

export function shiftedRow(name: string, evidence: string, line: number | undefined): ParlourError {
  const message = `The row for ${name} is shifted to the ${evidence}. Look for a stray or missing cell in it.`;
  return new ParlourError("shifted-row", message, { line, moves: [name] });
}

function noiseOf(values: readonly (readonly Value[])[], total: number): number {
  const errors: number[] = [];
  const sizes: number[] = [];
  for (const [a, b] of eachPair(values.length)) {
    const [cell, mirror] = [at(values, a)[b], at(values, b)[a]];
    if (cell === undefined || mirror === undefined) continue;
    errors.push(Math.abs(cell + mirror - total));
    sizes.push(Math.abs(cell) + Math.abs(mirror));
  }
  const noise = values.length < MOVES_TO_MEASURE_NOISE ? 0 : (median(errors) ?? 0);
  return 3 * noise + 1e-9 * (median(sizes) ?? 0);
}

/** How many more cells agree if the row is slid from its best place onward, or 0 if that is not convincing. */
function gainFromSliding(asItStands: number[], slid: number[], leavesGap: boolean, endsShort: boolean): number {
  const before = asItStands.reduce((fit, verdict) => tally(fit, verdict, 1), { good: 0, bad: 0 });
  const needed = leavesGap && endsShort ? 1 : 2;
  let best = 0;
  let fit = before;
  for (let from = slid.length - 1; from >= 0; from--) {
    const withGap = tally(fit, at(asItStands, from), -1);
    fit = tally(withGap, at(slid, from), 1);
    const after = leavesGap ? withGap : fit;
    const gain = after.good - before.good;
    if (gain >= needed && before.bad >= needed && 3 * after.bad <= before.bad) best = Math.max(best, gain);
  }
  return best;
}

function tally({ good, bad }: Fit, verdict: number, weight: number): Fit {
  return { good: good + (verdict > 0 ? weight : 0), bad: bad + (verdict < 0 ? weight : 0) };
}
