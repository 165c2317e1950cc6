import { at, indices, sum } from "../lists.ts";
import { descend, type Valley } from "./descent.ts";
import { sizeOf, withinBounds } from "./edits.ts";
import { fitMix } from "./fit.ts";
import type { Edit, Task } from "./task.ts";

/** Going a little past the point where a move breaks even takes it clear of rounding. */
const OVERSHOOTS = [1, 1.002, 1.02, 1.1, 1.3, 2];
const MOST_RIVALS = 6;
const VALLEYS_TO_ROUND = 3;
/** With more pairs than this, a search in whole steps takes too long for any mix but the even one. */
const MOST_PAIRS_TO_BRANCH_ON = 500;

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

  const isSmall = task.pairs.length <= MOST_PAIRS_TO_BRANCH_ON;
  const even = shares.map(() => 1 / shares.length);
  const rounded = isSmall ? valleys.slice(0, VALLEYS_TO_ROUND).flatMap((valley) => simpleMixes(task, valley)) : [];
  const mixes = new Map([even, ...(isSmall ? [shares] : []), ...rounded].map((mix) => [mix.join(), mix]));
  const bounded = [...mixes.values()].flatMap((mix) => {
    const fit = fitMix(task, mix, false);
    return fit ? [{ mix, least: sizeOf(fit.edit) }] : [];
  });
  for (const { mix, least } of bounded.sort((a, b) => a.least - b.least)) {
    const fit = least <= toBeat() - 1 + 1e-6 ? fitMix(task, mix, true, toBeat() - 0.5) : undefined;
    if (fit) yield fit.edit;
  }
}

function roundOutward(steps: number): number {
  return Math.sign(steps) * Math.max(0, Math.ceil(Math.abs(steps) - 1e-6));
}

function startingMixes({ wanted, tolerance, pairs }: Task, shares: readonly number[]): (readonly number[])[] {
  const blend = (moves: readonly number[], part: number): number[] =>
    shares.map((share, move) => share * (1 - part) + (moves.includes(move) ? part / moves.length : 0));
  const everyMove = indices(shares.length);
  const isLarge = pairs.length > MOST_PAIRS_TO_BRANCH_ON;
  if (wanted.length > 1) {
    const inPlay = (isLarge ? [0.3] : [0.1, 0.5, 1]).map((part) => blend(everyMove, part));
    return tolerance.top === 0n ? inPlay : [shares, ...inPlay];
  }
  const rivals = everyMove.toSorted((a, b) => at(shares, b) - at(shares, a)).slice(0, isLarge ? 0 : MOST_RIVALS);
  const withRivals = rivals.flatMap((rival) => [blend([rival], 0.6), blend([...new Set([rival, ...wanted])], 0.7)]);
  return [shares, blend(wanted, 0.2), blend(wanted, 1), blend(everyMove, 0.5), ...withRivals];
}

/** Whole steps can balance a mix exactly only if its shares are in simple ratios. */
function simpleMixes(task: Task, valley: Valley): number[][] {
  return [1, 2, 3, 4, 6, 10, 20].map((most) => {
    const weights = wholeWeights(task, valley, most);
    return weights.map((weight) => weight / sum(weights));
  });
}

export function wholeWeights(task: Task, { mix }: Valley, most: number): number[] {
  const largest = Math.max(...mix);
  return mix.map((share) => Math.max(Math.round((most * share) / largest), Number(floorOf(task) > 0)));
}
