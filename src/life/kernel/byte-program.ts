// Lays out a rule for the byte kernels, as assembly/bytes/tree.ts and assembly/bytes/range.ts describe.
import { clipped, countLimits } from "../rules/counting.ts";
import { isAlive, nextState } from "../rules/lifecycle.ts";
import type { CountRange, RangeTransition, TreeTransition } from "../rules/transition.ts";
import { directionsFor, tapsFor } from "./taps.ts";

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

function rangeProgram(transition: RangeTransition, states: number): ByteProgram {
  const { range, weights, isMirrored, birth, survival, lifecycle } = transition;
  const directions = directionsFor(weights, range, isMirrored);
  const taps = tapsFor(weights, range, directions);
  const mirroredTaps = isMirrored ? tapsFor(upsideDown(weights, 2 * range + 1), range, directions) : [];
  const allTaps = [...taps, ...mirroredTaps];
  const [least, most] = countLimits(transition);
  const widths = allTaps.some(([, , times]) => times > 1) ? [2] : [1, 2];
  const countBytes = widths.find((bytes) => most - least < 256 ** bytes) ?? 4;
  const spans = (counts: readonly CountRange[]): number[][] =>
    clipped(counts, least, most).map(([low, high]) => [low, high - low]);
  const [births, survivals] = [spans(birth), spans(survival)];
  const successors = (isAliveNext: boolean): number[] => {
    const next = (state: number): number => nextState(lifecycle, { state, states, isAliveNext, beside: 0 });
    return inVectors(Array.from({ length: lifecycle === "history" ? states : 0 }, (_, state) => next(state)));
  };
  const stateWeights = inVectors(
    transition.stateWeights ?? Array.from({ length: 16 }, (_, state) => Number(isAlive(lifecycle, state))),
  );
  const words = Int32Array.from(
    [
      [KIND.range, countBytes, range, states, ...successors(true), ...successors(false)],
      [stateWeights.length / 4, directions.length, taps.length, mirroredTaps.length, births.length, survivals.length],
      stateWeights,
      ...directions,
      ...allTaps.map((pair) => pair.flat()),
      ...births,
      ...survivals,
    ].flat(),
  );
  return { words, cellWork: 0.5 + countBytes * (0.1 + 0.01 * (2 * allTaps.length + births.length + survivals.length)) };
}

/** The words of some bytes, with zeros to fill one or more whole vectors. */
function inVectors(bytes: readonly number[]): number[] {
  const padded = new Int8Array(16 * Math.ceil(bytes.length / 16) || 16);
  padded.set(bytes);
  return [...new Int32Array(padded.buffer)];
}

function upsideDown(square: Int16Array, side: number): Int16Array {
  const flipped = new Int16Array(square.length);
  for (let start = 0; start < square.length; start += side) {
    flipped.set(square.subarray(start, start + side), square.length - side - start);
  }
  return flipped;
}
