import { moved } from "../cells/cells.ts";
import { sameCells } from "../cells/combine.ts";
import type { Pattern } from "../pattern.ts";
import type { Rule } from "../rules/rule.ts";
import { alternates } from "../rules/traits.ts";

/** Something that is as it was after `period` generations, but (dx, dy) further on. */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The least common multiple, or infinity once that is past what a double holds exactly. */
export function lcm(a: number, b: number): number {
  const multiple = Number.isFinite(a + b) ? (a / gcd(a, b)) * b : Number.POSITIVE_INFINITY;
  return Number.isSafeInteger(multiple) ? multiple : Number.POSITIVE_INFINITY;
}

/** What every period is a multiple of: a flashing background, or a rule that alternates, has to repeat too. */
export function beatOf(rule: Rule): number {
  return alternates(rule) ? 2 : 1;
}

/** Whether the rule is the same after a motion as before it. An odd shift would turn each triangle over. */
export function keepsRule(rule: Rule, { period, dx, dy }: Motion): boolean {
  return period % beatOf(rule) === 0 && (rule.tiling !== "triangular" || (dx + dy) % 2 === 0);
}

export function isMoving({ dx, dy }: Motion): boolean {
  return dx !== 0 || dy !== 0;
}

export function keepPace(a: Motion, b: Motion): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

export function commonPeriod(motions: readonly Motion[]): number {
  return motions.reduce((common, { period }) => lcm(common, period), 1);
}

/** The motion of several things as one, if they keep pace with each other. */
export function jointMotion(motions: readonly Motion[]): Motion | undefined {
  const [first] = motions;
  const period = commonPeriod(motions);
  if (!first || !Number.isFinite(period) || !motions.every((other) => keepPace(first, other))) return undefined;
  return { period, dx: first.dx * (period / first.period), dy: first.dy * (period / first.period) };
}

/** How a pattern has moved, if a later one is the same cells. */
export function motionBetween(earlier: Pattern, later: Pattern): Motion | undefined {
  const period = Number(later.generation - earlier.generation);
  if (period % beatOf(earlier.rule) !== 0) return undefined;
  const [from, to] = [earlier.bounds, later.bounds];
  if (!from || !to) return from === to ? { period, dx: 0, dy: 0 } : undefined;
  const [dx, dy] = [to.left - from.left, to.top - from.top];
  if (to.right - from.right !== dx || to.bottom - from.bottom !== dy) return undefined;
  const motion = { period, dx: Number(dx), dy: Number(dy) };
  return keepsRule(earlier.rule, motion) && sameCells(moved(earlier.cells, dx, dy), later.cells) ? motion : undefined;
}

/** Whether a motion stays off every bounded side, so that it can go on without meeting an edge. */
export function isUnhindered({ grid }: Rule, { dx, dy }: Motion): boolean {
  return (dx === 0 || !grid?.width) && (dy === 0 || !grid?.height);
}
