// Lays out a rule for the byte kernels, as assembly/bytes/tree.ts and assembly/bytes/range.ts describe.
import { nextState } from "../rules/lifecycle.ts";
import type { CountRange, RangeTransition, TreeTransition } from "../rules/transition.ts";
import { tapsFor } from "./taps.ts";

const KIND = { tree: 0, range: 1 } as const;
const ORDER_WORDS = 18;

export interface ByteProgram {
  readonly words: Int32Array;
  /** What a cell costs, in rough nanoseconds. */
  readonly cellWork: number;
}

export function byteProgram(transition: TreeTransition | RangeTransition, states: number): ByteProgram {
  return transition.kind === "tree" ? treeProgram(transition) : rangeProgram(transition, states);
}

function treeProgram({ order, entries, root }: TreeTransition): ByteProgram {
  const words = new Int32Array(3 + ORDER_WORDS + entries.length);
  words.set([KIND.tree, order.length, root, ...order.flat()]);
  words.set(entries, 3 + ORDER_WORDS);
  return { words, cellWork: 0.45 * order.length };
}

function rangeProgram({ range, weights, birth, survival, lifecycle }: RangeTransition, states: number): ByteProgram {
  const most = weights.reduce((sum, weight) => sum + weight, 0);
  const countBytes = [1, 2].find((bytes) => most < 256 ** bytes) ?? 4;
  const { directions, taps } = tapsFor(weights, range);
  const spans = (counts: readonly CountRange[]): number[][] =>
    counts.filter(([low]) => low <= most).map(([low, high]) => [low, Math.min(high, most) - low]);
  const [births, survivals] = [spans(birth), spans(survival)];
  const successors = (isAliveNext: boolean): Int32Array => {
    const next = (state: number): number => nextState(lifecycle, { state, states, isAliveNext, touchesWall: false });
    const table = Uint8Array.from({ length: 16 }, (_, state) =>
      lifecycle === "history" && state < states ? next(state) : 0,
    );
    return new Int32Array(table.buffer);
  };
  const words = Int32Array.from(
    [
      [KIND.range, countBytes, range, states, ...successors(true), ...successors(false)],
      [directions.length, taps.length, births.length, survivals.length],
      ...directions,
      ...taps,
      ...births,
      ...survivals,
    ].flat(),
  );
  return { words, cellWork: 0.5 + countBytes * (0.1 + 0.01 * (taps.length + births.length + survivals.length)) };
}
