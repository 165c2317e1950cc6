import type { Rule } from "../../rules/rule.ts";
import { inTheOpen } from "../../rules/traits.ts";
import type { CensusEntry } from "../identity.ts";
import type { Lab, Work } from "../lab.ts";
import { beatOf } from "../motion.ts";
import type { Frame, Repeater } from "../objects/frame.ts";
import { apgcodeOf } from "./apgcode.ts";
import { recordOf } from "./names.ts";
import { trueObjects } from "./split.ts";

/** Counts and names the objects, with pseudo-objects split. */
export function* censusOf(lab: Lab, groups: readonly Repeater[], gridRule: Rule): Work<CensusEntry[] | undefined> {
  const rule = inTheOpen(gridRule);
  return rule && entriesOf(yield* countsOf(lab, groups, rule), rule);
}

/** The count of each apgcode, on an endless plane. `codes` keeps each shape's code from call to call. */
export function* countsOf(
  lab: Lab,
  groups: readonly Repeater[],
  rule: Rule,
  codes = new Map<string, string>(),
): Work<Map<string, number>> {
  const keyOf = ({ period, frames }: Repeater, time: number): string =>
    `${period} ${shapeOf(frames[time] ?? [], rule)}`;
  const objects: Tally = new Map();
  const add = (tally: Tally, sample: Repeater, count: number): Tally => {
    const shape = keyOf(sample, 0);
    return tally.set(shape, { sample, count: count + (tally.get(shape)?.count ?? 0) });
  };
  for (const { sample, count } of groups
    .reduce((shapes, group) => add(shapes, group, 1), new Map() as Tally)
    .values()) {
    for (const object of yield* trueObjects(lab, sample, rule)) add(objects, object, count);
  }
  const counts = new Map<string, number>();
  for (const [shape, { sample, count }] of objects) {
    let apgcode = codes.get(shape);
    if (apgcode === undefined) {
      apgcode = yield* apgcodeOf(lab, sample, rule);
      // The code is the same from any phase, and an object with many costs much to encode.
      const phases = apgcode.startsWith("ov_") ? 1 : sample.period;
      for (let time = 0; time < phases; time += beatOf(rule)) codes.set(keyOf(sample, time), apgcode);
    }
    counts.set(apgcode, (counts.get(apgcode) ?? 0) + count);
  }
  return counts;
}

/** Counts by apgcode, with names, commonest first. */
export function entriesOf(counts: Iterable<readonly [apgcode: string, count: number]>, rule: Rule): CensusEntry[] {
  return [...counts]
    .map(([apgcode, count]) => ({ apgcode, ...recordOf(apgcode, rule), count }))
    .sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

/** Objects by shape, so that each shape is studied once. */
type Tally = Map<string, { readonly sample: Repeater; readonly count: number }>;

/** A text that is the same for the same cells, wherever they lie. */
export function shapeOf(runs: Frame, { tiling }: Rule): string {
  const [left, top] = [runs[0]?.x ?? 0, runs[0]?.y ?? 0];
  const pointing = tiling === "triangular" ? (left + top) & 1 : 0;
  return `${pointing}:${runs.map(({ x, y, length, state }) => `${x - left} ${y - top} ${length} ${state}`)}`;
}
