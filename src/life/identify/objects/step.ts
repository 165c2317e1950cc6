import type { Rule } from "../../rules/rule.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { type Frame, frameOf, joinedRuns, patternOf, type Run } from "./frame.ts";

/** Up to this many runs, looking each cell up in the rule's table costs less than loading an engine. */
const MOST_RUNS_BY_TABLE = 200;
const WIDEST_BY_TABLE = 250;

/** The frame after one that is `time` generations past an even one, on an endless plane. */
export function* nextFrame(lab: Lab, frame: Frame, time: number, rule: Rule): Work<Frame> {
  const transition = rule.transitions[time % 2];
  const quick =
    rule.states === 2 && transition?.kind === "table" && rule.tiling !== "triangular"
      ? byTable(frame, transition.verdicts)
      : undefined;
  if (!quick) return frameOf(yield* lab.after(patternOf(frame, rule).with({ generation: time }), 1));
  yield workFor(frame.length) / 10;
  return quick;
}

function byTable(frame: Frame, verdicts: Uint8Array): Frame | undefined {
  if (frame.length === 0) return frame;
  if (frame.length > MOST_RUNS_BY_TABLE) return undefined;
  const [left, top] = [Math.min(...frame.map(({ x }) => x)) - 1, (frame[0] as Run).y - 1];
  const width = Math.max(...frame.map(({ x, length }) => x + length)) + 1 - left;
  const height = (frame.at(-1) as Run).y + 2 - top;
  if (Math.max(width, height) > WIDEST_BY_TABLE) return undefined;
  // Each live cell sets its bit in the nine blocks that hold it. It is the south-east cell, bit 0, of the first.
  const blocks = new Array<number>(width * height).fill(0);
  for (const { x, y, length } of frame) {
    for (let cell = 0; cell < length; cell++) {
      const first = (y - 1 - top) * width + x + cell - 1 - left;
      for (let bit = 0; bit < 9; bit++) (blocks[first + Math.floor(bit / 3) * width + (bit % 3)] as number) |= 1 << bit;
    }
  }
  const cells: Run[] = [];
  for (let at = 0; at < blocks.length; at++) {
    if (verdicts[blocks[at] as number])
      cells.push({ x: left + (at % width), y: top + Math.floor(at / width), length: 1, state: 1 });
  }
  return joinedRuns(cells);
}
