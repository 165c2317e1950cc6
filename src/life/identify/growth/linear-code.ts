// apgsearch names something that grows steadily by its population alone: yl, the period p of the growth, the period q
// of the gain in p generations, and the sum and a hash of the changes over q generations.

import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Longer periods get no code from apgsearch. */
export const LONGEST_GROWTH_PERIOD = 4099;

/** The code of a population that grows in the same way in each of at least three periods, from first to last. */
export function linearCodeOf(populations: readonly number[]): string | undefined {
  const change = (time: number, span: number): number => (populations[time + span] ?? 0) - (populations[time] ?? 0);
  const gainRepeats = (period: number, after: number): boolean => {
    for (let time = 0; time + period + after < populations.length; time++) {
      if (change(time, period) !== change(time + after, period)) return false;
    }
    return true;
  };
  const longest = Math.min(LONGEST_GROWTH_PERIOD, populations.length / 3);
  let period = 1;
  while (period <= longest && !gainRepeats(period, period)) period++;
  if (period > longest) return undefined;
  let gainPeriod = 1;
  while (!gainRepeats(period, gainPeriod)) gainPeriod++;

  const changes = Array.from({ length: period }, (_, time) => change(time, gainPeriod));
  // The sums wrap at 32 bits, as apgsearch's do.
  const moment = (power: number): number =>
    Number(
      BigInt.asIntN(
        32,
        changes.reduce((sum, value) => sum + BigInt(value) ** BigInt(power), 0n),
      ),
    );
  if (moment(1) <= 0) return undefined;
  return `yl${period}_${gainPeriod}_${moment(1)}_${bytesToHex(md5(utf8ToBytes(`${moment(2)}#${moment(3)}`)))}`;
}
