// A stream has two ends, and each sees it repeat: the gun every 30 generations, say, and the leading glider every 4.
// The end with the longer period is the one that makes it.

import { expanded } from "../../cells/bounds.ts";
import { type Cells, moved } from "../../cells/cells.ts";
import { sameCells } from "../../cells/combine.ts";
import { cleared, cropped } from "../../cells/crop.ts";
import type { Pattern } from "../../pattern.ts";
import type { Lab, Work } from "../lab.ts";
import { beatOf, keepsRule, type Motion } from "../motion.ts";

/** Where the parts are: each has made `laps` steps from (left, top), give or take `radius`. */
export interface PartPlaces {
  readonly left: bigint;
  readonly top: bigint;
  readonly laps: number;
  readonly radius: number;
}

/** The gun or puffer of a pattern that is past its horizon, with its shortest period. */
export function* engineOf(
  lab: Lab,
  pattern: Pattern,
  steps: readonly Motion[],
  layout: PartPlaces,
): Work<Motion | undefined> {
  const ends: { streamPeriod: number; motion: Motion }[] = [];
  for (const step of steps) {
    const x = layout.left + BigInt(step.dx * layout.laps);
    const y = layout.top + BigInt(step.dy * layout.laps);
    const core = expanded({ left: x, top: y, right: x, bottom: y }, BigInt(layout.radius));
    const whole = (cells: Cells): Cells => cropped(cells, expanded(core, BigInt(layout.radius)));
    const streams = (cells: Cells): Cells => cleared(whole(cells), core);
    if (streams(pattern.cells).root === 0) continue;
    const { period: streamPeriod } = yield* shortest(lab, pattern, step, streams);
    ends.push({ streamPeriod, motion: yield* shortest(lab, pattern, step, whole) });
  }
  const pace = ({ dx, dy, period }: Motion): number => Math.hypot(dx, dy) / period;
  return ends.sort((a, b) => b.streamPeriod - a.streamPeriod || pace(b.motion) - pace(a.motion))[0]?.motion;
}

/** The least fraction of a step after which a view of the pattern repeats. */
function* shortest(lab: Lab, pattern: Pattern, step: Motion, view: (cells: Cells) => Cells): Work<Motion> {
  const before = view(pattern.cells);
  const beat = beatOf(pattern.rule);
  let later = pattern;
  for (let period = beat; period < step.period; period += beat) {
    const parts = step.period / period;
    const [dx, dy] = [step.dx / parts, step.dy / parts];
    if (![parts, dx, dy].every(Number.isInteger) || !keepsRule(pattern.rule, { period, dx, dy })) continue;
    later = yield* lab.after(later, period - Number(later.generation - pattern.generation));
    if (sameCells(before, view(moved(later.cells, BigInt(-dx), BigInt(-dy))))) return { period, dx, dy };
  }
  return step;
}
