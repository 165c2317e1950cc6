import { at, indices, sum } from "../lists.ts";
import { descend, type FittedMix } from "./descent.ts";
import { sizeOf, withinBounds } from "./edits.ts";
import { fitMix } from "./fit.ts";
import type { Edit, Task } from "./task.ts";

/** Going a little past the point where a move breaks even takes it clear of rounding. */
const OVERSHOOTS = [1, 1.002, 1.02, 1.1, 1.3, 2];
const MOST_RIVALS = 6;
const MIXES_TO_ROUND = 3;
const MIXES_TO_FIT = 12;
const LIGHT_MOVES = 4;
const FEW_PAIRS = 200;
const MANY_PAIRS = 500;
const HEAVIEST_WEIGHTS = [1, 2, 3, 4, 6, 10, 20];

/** The cheapest mixes that descent finds from near the present equilibrium, `shares`. The cheapest comes first. */
export function cheapMixes(task: Task, shares: readonly number[]): FittedMix[] {
  return startingMixes(task, shares)
    .flatMap((start) => descend(task, start, floorOf(task)) ?? [])
    .sort((a, b) => sizeOf(a.edit) - sizeOf(b.edit));
}

/** The least share that a wanted move must keep. With no tolerance, only a move that is played is sure to be viable. */
function floorOf({ wanted, tolerance }: Task): number {
  return wanted.length > 1 && tolerance.top === 0n ? 1 / (10 * wanted.length) : 0;
}

/** Edits in whole steps that may make the wanted moves viable. `toBeat` gives the size of the best so far. */
export function* candidates(
  task: Task,
  fits: readonly FittedMix[],
  shares: readonly number[],
  toBeat: () => number,
): Generator<Edit> {
  for (const { edit } of fits) {
    for (const factor of OVERSHOOTS)
      yield withinBounds(
        task,
        edit.map((steps) => roundOutward(steps * factor)),
      );
  }

  const even = shares.map(() => 1 / shares.length);
  const rounded = fits.slice(0, MIXES_TO_ROUND).flatMap((fitted) => simpleMixes(task, fitted));
  const mixes = new Map([even, shares, ...rounded].map((mix) => [mix.join(), mix]));
  const relaxed = [...mixes.values()].flatMap((mix): FittedMix[] => {
    const fit = fitMix(task, mix, false);
    return fit ? [{ mix, edit: fit.edit }] : [];
  });
  let tries = 0;
  for (const fitted of relaxed.sort((a, b) => sizeOf(a.edit) - sizeOf(b.edit))) {
    const isWorthIt = tries++ < MIXES_TO_FIT || toBeat() === Infinity || fitted.mix === even;
    const edit = isWorthIt && sizeOf(fitted.edit) <= toBeat() - 1 + 1e-6 && inWholeSteps(task, fitted, toBeat());
    if (edit) yield edit;
  }
}

/** Solves for whole steps. A large chart may change only the pairs of the fractional answer, and of a few seldom played moves. */
export function inWholeSteps(task: Task, { mix, edit }: FittedMix, toBeat: number): Edit | undefined {
  const played = indices(mix.length).filter((move) => at(mix, move) > 0);
  const light = played.sort((a, b) => at(mix, a) - at(mix, b)).slice(0, LIGHT_MOVES);
  const pairs = task.pairs.filter(
    ({ a, b }, index) => task.pairs.length <= FEW_PAIRS || edit[index] !== 0 || light.includes(a) || light.includes(b),
  );
  const fit = fitMix({ ...task, pairs }, mix, true, toBeat - 0.5);
  return fit && task.pairs.map((pair) => fit.edit[pairs.indexOf(pair)] ?? 0);
}

function roundOutward(steps: number): number {
  return Math.sign(steps) * Math.max(0, Math.ceil(Math.abs(steps) - 1e-6));
}

function startingMixes({ wanted, tolerance, pairs }: Task, shares: readonly number[]): (readonly number[])[] {
  const blend = (moves: readonly number[], part: number): number[] =>
    shares.map((share, move) => share * (1 - part) + (moves.includes(move) ? part / moves.length : 0));
  const everyMove = indices(shares.length);
  const isLarge = pairs.length > MANY_PAIRS;
  if (wanted.length > 1) {
    const inPlay = (isLarge ? [0.3] : [0.1, 0.5, 1]).map((part) => blend(everyMove, part));
    return tolerance.top === 0n ? inPlay : [shares, ...inPlay];
  }
  const rivals = everyMove.toSorted((a, b) => at(shares, b) - at(shares, a)).slice(0, isLarge ? 0 : MOST_RIVALS);
  const withRivals = rivals.flatMap((rival) => [blend([rival], 0.6), blend([...new Set([rival, ...wanted])], 0.7)]);
  return [shares, blend(wanted, 0.2), blend(wanted, 1), blend(everyMove, 0.5), ...withRivals];
}

/** Whole steps can balance a mix exactly only if its shares are in simple ratios. */
function simpleMixes(task: Task, fitted: FittedMix): number[][] {
  return HEAVIEST_WEIGHTS.map((most) => {
    const weights = wholeWeights(task, fitted, most);
    return weights.map((weight) => weight / sum(weights));
  });
}

export function wholeWeights(task: Task, { mix }: FittedMix, most: number): number[] {
  const largest = Math.max(...mix);
  return mix.map((share) => Math.max(Math.round((most * share) / largest), Number(floorOf(task) > 0)));
}
