import { CellsBuilder } from "../../cells/builder.ts";
import { eachRun } from "../../cells/runs.ts";
import { Pattern } from "../../pattern.ts";
import type { Rule } from "../../rules/rule.ts";
import { keepsRule, type Motion } from "../motion.ts";

export interface Run {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly state: number;
}

/** Some cells in one generation, as their longest runs, in reading order. */
export type Frame = readonly Run[];

/** Something that repeats when left alone. Its last frame is its first, one period on. */
export interface Repeater extends Motion {
  readonly frames: readonly Frame[];
}

export function frameOf({ cells, bounds }: Pattern): Frame {
  const [left, top] = [Number(bounds?.left), Number(bounds?.top)];
  const runs: Run[] = [];
  eachRun(cells, (x, y, length, state) => runs.push({ x: left + x, y: top + y, length, state }));
  return runs;
}

export function patternOf(frame: Frame, rule: Rule): Pattern {
  const builder = new CellsBuilder(rule.states);
  for (const { x, y, length, state } of frame) builder.run(x, y, length, state);
  return Pattern.of(builder.build(), { rule });
}

export function populationOf(frame: Frame): number {
  return frame.reduce((sum, { length }) => sum + length, 0);
}

export function cellsOf(frame: Frame): Run[] {
  const cells: Run[] = [];
  for (const { x, y, length, state } of frame) {
    for (let step = 0; step < length; step++) cells.push({ x: x + step, y, length: 1, state });
  }
  return cells;
}

/** Cells or runs in reading order, as a frame. */
export function joinedRuns(runs: readonly Run[]): Frame {
  const frame: Run[] = [];
  for (const run of runs) {
    const last = frame.at(-1);
    if (last?.y !== run.y || last.x + last.length !== run.x || last.state !== run.state) frame.push(run);
    else frame[frame.length - 1] = { x: last.x, y: run.y, length: last.length + run.length, state: run.state };
  }
  return frame;
}

export function inReadingOrder(a: Run, b: Run): number {
  return a.y - b.y || a.x - b.x;
}

export function shifted(frame: Frame, dx: number, dy: number): Frame {
  return frame.map(({ x, y, length, state }) => ({ x: x + dx, y: y + dy, length, state }));
}

export function isShifted(from: Frame, to: Frame, dx: number, dy: number): boolean {
  return (
    from.length === to.length &&
    from.every(({ x, y, length, state }, index) => {
      const other = to[index];
      return other?.x === x + dx && other.y === y + dy && other.length === length && other.state === state;
    })
  );
}

/** The frames up to the first one that repeats the first, and would go on doing so under the rule. */
export function repeaterIn(frames: readonly Frame[], rule: Rule): Repeater | undefined {
  const [first = []] = frames;
  for (let period = 1; period < frames.length; period++) {
    const later = frames[period] ?? [];
    if (!first[0] || !later[0]) return undefined;
    const [dx, dy] = [later[0].x - first[0].x, later[0].y - first[0].y];
    const motion = { period, dx, dy };
    if (keepsRule(rule, motion) && isShifted(first, later, dx, dy))
      return { ...motion, frames: frames.slice(0, period + 1) };
  }
  return undefined;
}

/** Where a repeater is, any number of generations after or before its first frame. */
export function frameAt({ period, dx, dy, frames }: Repeater, time: number): Frame {
  const laps = Math.floor(time / period);
  return shifted(frames[time - laps * period] ?? [], laps * dx, laps * dy);
}
