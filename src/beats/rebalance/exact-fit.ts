import { add, divide, type Fraction, fraction, multiply, negate, subtract, ZERO } from "../exact/fraction.ts";
import { entry, vectorOf, zeros } from "../exact/vector.ts";
import { at } from "../lists.ts";
import { withProgram } from "../solver/certified.ts";
import type { Task } from "./task.ts";

/**
 * The smallest edit that reaches a target, in exact fractions of a step. Only pairs in `moving` change, each in the
 * direction of its sign: a float solve has chosen them, and shown that they are enough.
 */
export function fitExactly(task: Task, target: readonly Fraction[], moving: readonly number[]): Fraction[] {
  const { payoffs, step, tolerance, widest } = task;
  const used = task.pairs.flatMap((pair, index) => {
    const amount = at(moving, index);
    const [gainer, loser] = amount > 0 ? [pair.a, pair.b] : [pair.b, pair.a];
    return Math.abs(amount) > 1e-9 ? [{ index, gainer, loser }] : [];
  });
  const limits = payoffs.flatMap((row, move) => {
    const earned = row.reduce((total, payoff, other) => add(total, multiply(payoff, at(target, other))), ZERO);
    const gains = used.map(({ gainer, loser }) =>
      move === gainer ? at(target, loser) : move === loser ? negate(at(target, gainer)) : ZERO,
    );
    const notAbove = [...gains, subtract(tolerance, earned)];
    return at(target, move).top === 0n ? [notAbove] : [notAbove, [...gains.map(negate), add(tolerance, earned)]];
  });
  const rooms = used.map(({ gainer, loser }, column) => [
    ...used.map((_, other) => fraction(BigInt(other === column))),
    subtract(widest, at(at(payoffs, gainer), loser)),
  ]);
  const rows = [...limits, ...rooms].map((row) => vectorOf(row).tops);
  const width = used.length;
  const program = { width, rows: rows.map((row) => row.slice(0, width)), bounds: rows.map((row) => at(row, width)) };
  const { values } = withProgram(task.solver, program, (maximise) => maximise(zeros(width).fill(-1n)));

  const steps = task.pairs.map(() => ZERO);
  for (const [column, { index }] of used.entries()) {
    const amount = divide(entry(values, column), step);
    steps[index] = at(moving, index) > 0 ? amount : negate(amount);
  }
  return steps;
}
