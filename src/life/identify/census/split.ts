// A pseudo-object, such as two blocks side by side, is pieces that are near but do not need each other.

import type { Rule } from "../../rules/rule.ts";
import { reachOf } from "../../rules/traits.ts";
import type { Lab, Work } from "../lab.ts";
import {
  cellsOf,
  type Frame,
  inReadingOrder,
  isShifted,
  type Repeater,
  type Run,
  repeaterIn,
} from "../objects/frame.ts";
import { linkedGroups } from "../objects/link.ts";
import { nextFrame } from "../objects/step.ts";

type Piece = readonly Frame[];

/** A cell that goes wrong on leaving a frame. */
interface Fault {
  readonly time: number;
  readonly cell: Run;
}

/** Starts from the islands of touching cells, and joins each that fails alone to one that was beside the failure. */
export function* trueObjects(lab: Lab, group: Repeater, rule: Rule): Work<Repeater[]> {
  const reach = reachOf(rule.transitions[0]);
  const untried: Piece[] = yield* linkedGroups(group.frames, { within: reach, between: reach, isLoop: true });
  const sound: Piece[] = [];
  for (let piece = untried.pop(); piece; piece = untried.pop()) {
    if (untried.length + sound.length === 0) return [group];
    const fault = yield* firstFault(lab, piece, group.period, rule);
    if (!fault) {
      sound.push(piece);
      continue;
    }
    // An untried piece comes first, since it may be just as much in need.
    const support = takeBeside(untried, fault, reach) ?? takeBeside(sound, fault, reach);
    if (!support) return [group];
    untried.push(joined(piece, support));
  }
  const objects = sound.map((piece) => repeaterIn(piece, rule));
  return objects.every((object) => object !== undefined) ? objects : [group];
}

function* firstFault(lab: Lab, piece: Piece, period: number, rule: Rule): Work<Fault | undefined> {
  for (let time = 0; time < period; time++) {
    const alone = yield* nextFrame(lab, piece[time] ?? [], time, rule);
    const cell = firstDifference(alone, piece[time + 1] ?? []);
    if (cell) return { time, cell };
  }
  return undefined;
}

function firstDifference(first: Frame, second: Frame): Run | undefined {
  if (isShifted(first, second, 0, 0)) return undefined;
  const both = [...cellsOf(first), ...cellsOf(second)].sort(inReadingOrder);
  const isTwin = (a: Run, b: Run | undefined): boolean => a.x === b?.x && a.y === b.y && a.state === b.state;
  return both.find((cell, index) => !isTwin(cell, both[index - 1]) && !isTwin(cell, both[index + 1]));
}

function takeBeside(pieces: Piece[], { time, cell }: Fault, reach: number): Piece | undefined {
  const isBeside = ({ x, y, length }: Run): boolean =>
    Math.abs(y - cell.y) <= reach && x - reach <= cell.x && cell.x < x + length + reach;
  const index = pieces.findIndex((piece) => piece[time]?.some(isBeside));
  return index < 0 ? undefined : pieces.splice(index, 1)[0];
}

function joined(first: Piece, second: Piece): Piece {
  return Array.from({ length: Math.max(first.length, second.length) }, (_, time) =>
    [...(first[time] ?? []), ...(second[time] ?? [])].sort(inReadingOrder),
  );
}
