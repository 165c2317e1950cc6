import { wechslerOf } from "../../formats/wechsler.ts";
import type { Rule } from "../../rules/rule.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { beatOf, isMoving } from "../motion.ts";
import { cellsOf, type Frame, patternOf, populationOf, type Repeater } from "../objects/frame.ts";

/** Over all phases. */
export const MAX_ENCODED_CELLS = 200_000;
const MAX_ENCODED_SIDE = 10_000;

type Orientation = (x: number, y: number) => readonly [number, number];

const ORIENTATIONS: readonly Orientation[] = [
  (x, y) => [x, y],
  (x, y) => [-x, y],
  (x, y) => [x, -y],
  (x, y) => [-x, -y],
  (x, y) => [y, x],
  (x, y) => [-y, x],
  (x, y) => [y, -x],
  (x, y) => [-y, -x],
];

/**
 * The shortest code of any phase in any orientation, or one that starts "ov_" if the object is oversized. Under a
 * rule that is not the same in all directions, only the orientations that behave as the object does are counted.
 */
export function* apgcodeOf(lab: Lab, object: Repeater, rule: Rule): Work<string> {
  const { period, frames } = object;
  const prefix = isMoving(object) ? `q${period}` : period > 1 ? `p${period}` : `s${populationOf(frames[0] ?? [])}`;
  if (isOversized(object)) return `ov_${prefix}`;
  let best: string | undefined;
  for (const orientation of ORIENTATIONS) {
    const turned = frames.map((frame) => oriented(frame, orientation));
    if (best !== undefined && !(yield* runsAs(lab, turned, rule))) continue;
    for (const cells of turned.filter((_, time) => time < period && time % beatOf(rule) === 0)) {
      const text = wechslerOf({
        x: cells.map(({ x }) => x),
        y: cells.map(({ y }) => y),
        states: cells.map(({ state }) => state),
      });
      if (best === undefined || text.length < best.length || (text.length === best.length && text < best)) best = text;
      yield workFor(5 * cells.length);
    }
  }
  return `x${prefix}_${best}`;
}

function isOversized({ frames }: Repeater): boolean {
  const [corner] = frames[0] ?? [];
  const isFar = ({ x, y }: { x: number; y: number }): boolean =>
    Math.max(Math.abs(x - (corner?.x ?? 0)), Math.abs(y - (corner?.y ?? 0))) > MAX_ENCODED_SIDE;
  const cells = frames.slice(1).reduce((sum, frame) => sum + populationOf(frame), 0);
  return cells > MAX_ENCODED_CELLS || frames.some((frame) => frame.some(isFar));
}

/** Whether the first frame becomes each of the others in turn. */
export function* runsAs(lab: Lab, [first = [], ...rest]: readonly Frame[], rule: Rule): Work<boolean> {
  let pattern = patternOf(first, rule);
  for (const frame of rest) {
    pattern = yield* lab.after(pattern, 1);
    if (!pattern.hasSameCells(patternOf(frame, rule))) return false;
  }
  return true;
}

/** The cells one by one, and no longer in reading order. */
function oriented(frame: Frame, orientation: Orientation): Frame {
  return cellsOf(frame).map((cell) => {
    const [x, y] = orientation(cell.x, cell.y);
    return { ...cell, x, y };
  });
}
