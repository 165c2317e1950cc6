import { ZERO } from "../exact/fraction.ts";
import { at, indices, sum } from "../lists.ts";
import { anneal } from "./anneal.ts";
import { climb } from "./climb.ts";
import { descend, type Valley } from "./descent.ts";
import { sizeOf, withinBounds } from "./edits.ts";
import { fitMix } from "./fit.ts";
import type { Edit, Task } from "./task.ts";

/** Going a little past the point where a move breaks even takes it clear of rounding. */
const OVERSHOOTS = [1, 1.002, 1.02, 1.1, 1.3, 2];
const MOST_RIVALS = 6;
const VALLEYS_TO_ROUND = 3;
const MIXES_TO_FIT = 12;
const LIGHT_MOVES = 4;
const FEW_PAIRS = 200;
const MANY_PAIRS = 500;
/** Up to here the integer programs do well enough alone. */
const PAIRS_TO_SOLVE = 45;
const HEAVIEST_WEIGHTS = [20, 14, 30, 45];

/** The cheapest mixes that descent finds from near the present equilibrium, `shares`. The cheapest comes first. */
export function findValleys(task: Task, shares: readonly number[]): Valley[] {
  return startingMixes(task, shares)
    .flatMap((start) => descend(task, start, floorOf(task)) ?? [])
    .sort((a, b) => sizeOf(a.edit) - sizeOf(b.edit));
}

/** With no tolerance, many moves are sure to be viable at once only if all are in play, if only a little. */
function floorOf({ wanted, tolerance }: Task): number {
  return wanted.length > 1 && tolerance.top === 0n ? 1 / (10 * wanted.length) : 0;
}

/** Edits in whole steps that may make the wanted moves viable. `toBeat` gives the size of the best so far. */
export function* candidates(
  task: Task,
  valleys: readonly Valley[],
  shares: readonly number[],
  toBeat: () => number,
): Generator<Edit> {
  for (const { edit } of valleys) {
    for (const factor of OVERSHOOTS)
      yield withinBounds(
        task,
        edit.map((steps) => roundOutward(steps * factor)),
      );
  }

  const even = shares.map(() => 1 / shares.length);
  const rounded = valleys.slice(0, VALLEYS_TO_ROUND).flatMap((valley) => simpleMixes(task, valley));
  const mixes = new Map([even, shares, ...rounded].map((mix) => [mix.join(), mix]));
  const relaxed = [...mixes.values()].flatMap((mix): Valley[] => {
    const fit = fitMix(task, mix, false);
    return fit ? [{ mix, edit: fit.edit }] : [];
  });
  let tries = 0;
  for (const valley of relaxed.sort((a, b) => sizeOf(a.edit) - sizeOf(b.edit))) {
    const isWorthIt = tries++ < MIXES_TO_FIT || toBeat() === Infinity || valley.mix === even;
    const edit = isWorthIt && sizeOf(valley.edit) <= toBeat() - 1 + 1e-6 && inWholeSteps(task, valley, toBeat());
    if (edit) yield edit;
  }
}

/** More edits for a large chart with a coarse step, where plain rounding fails and the integer programs do badly. */
export function* coarseCandidates(
  task: Task,
  valleys: readonly Valley[],
  shares: readonly number[],
  toBeat: () => number,
): Generator<Edit> {
  if (task.wanted.length === 1 || task.pairs.length <= PAIRS_TO_SOLVE) return;
  const strict = { ...task, tolerance: ZERO };
  // Shares that differ less are dearer in fractions of a step, but lose less in rounding.
  const start = shares.map((share) => (share + 1 / shares.length) / 2);
  const flatter = descend(strict, start, 0.4 / shares.length);
  const others = flatter ? [flatter] : [];
  for (const { edit } of task.tolerance.top === 0n ? [] : [...valleys, ...others]) {
    const climbed = sizeOf(edit) < toBeat() && climb(task, edit);
    if (climbed) yield climbed;
  }
  for (const valley of [...valleys.slice(0, 1), ...others]) {
    for (const mix of simpleMixes(strict, valley, HEAVIEST_WEIGHTS)) {
      const fit = fitMix(strict, mix, false);
      const annealed = fit && sizeOf(fit.edit) < toBeat() && anneal(strict, { mix, edit: fit.edit });
      if (annealed) yield annealed;
    }
  }
}

/** In a large chart, it uses only the pairs that fractions of a step used, and a few light moves' pairs for change. */
function inWholeSteps(task: Task, { mix, edit }: Valley, toBeat: number): Edit | undefined {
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
function simpleMixes(task: Task, valley: Valley, heaviest = [1, 2, 3, 4, 6, 10, 20]): number[][] {
  return heaviest.map((most) => {
    const weights = wholeWeights(task, valley, most);
    return weights.map((weight) => weight / sum(weights));
  });
}

export function wholeWeights(task: Task, { mix }: Valley, most: number): number[] {
  const largest = Math.max(...mix);
  return mix.map((share) => Math.max(Math.round((most * share) / largest), Number(floorOf(task) > 0)));
}
