import { bodyOf } from "../../apgcode/states.ts";
import type { Rule } from "../../rules/rule.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { beatOf, isMoving } from "../motion.ts";
import { type Frame, inReadingOrder, isShifted, joinedRuns, populationOf, type Repeater } from "../objects/frame.ts";
import { orientationsUnder, oriented } from "../objects/orientation.ts";
import { nextFrame } from "../objects/step.ts";

/** Over all phases. */
export const MAX_ENCODED_CELLS = 200_000;
const MAX_ENCODED_SIDE = 10_000;

/**
 * The shortest code of any phase in any orientation, or one that starts "ov_" if the object is oversized. Under a
 * rule that is not the same in all directions, only the orientations that behave as the object does are counted.
 */
export function* apgcodeOf(lab: Lab, object: Repeater, rule: Rule): Work<string> {
  const { period, frames } = object;
  const prefix = isMoving(object)
    ? `q${period}`
    : isStill(object, rule)
      ? `s${populationOf(frames[0] ?? [])}`
      : `p${period}`;
  if (isOversized(object)) return `ov_${prefix}`;
  // Codes on hexagons keep to the orientations of a square, so that they stay as they were first given.
  let best: string | undefined;
  for (const orientation of orientationsUnder(rule.tiling === "triangular" ? rule : { tiling: "square" })) {
    const turned = frames.map((frame) => oriented(frame, orientation));
    if (best !== undefined && !(yield* runsAs(lab, turned, rule))) continue;
    for (const cells of turned.filter((_, time) => time < period && time % beatOf(rule) === 0)) {
      const text = bodyOf(
        { x: cells.map(({ x }) => x), y: cells.map(({ y }) => y), states: cells.map(({ state }) => state) },
        rule,
      );
      if (best === undefined || text.length < best.length || (text.length === best.length && text < best)) best = text;
      yield workFor(5 * cells.length);
    }
  }
  return `x${prefix}_${best}`;
}

function isStill({ period, frames: [first = [], second = []] }: Repeater, rule: Rule): boolean {
  return period === beatOf(rule) && rule.background !== "alternating" && isShifted(first, second, 0, 0);
}

function isOversized({ frames }: Repeater): boolean {
  const [corner] = frames[0] ?? [];
  const isFar = ({ x, y }: { x: number; y: number }): boolean =>
    Math.max(Math.abs(x - (corner?.x ?? 0)), Math.abs(y - (corner?.y ?? 0))) > MAX_ENCODED_SIDE;
  const cells = frames.slice(1).reduce((sum, frame) => sum + populationOf(frame), 0);
  return cells > MAX_ENCODED_CELLS || frames.some((frame) => frame.some(isFar));
}

/** Whether the first frame becomes each of the others in turn. */
export function* runsAs(lab: Lab, cells: readonly Frame[], rule: Rule): Work<boolean> {
  const [first = [], ...rest] = cells.map((frame) => joinedRuns(frame.toSorted(inReadingOrder)));
  let frame = first;
  for (const [time, next] of rest.entries()) {
    frame = yield* nextFrame(lab, frame, time, rule);
    if (!isShifted(frame, next, 0, 0)) return false;
  }
  return true;
}
