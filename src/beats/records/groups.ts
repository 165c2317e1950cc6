import { at } from "../lists.ts";
import type { PairRecords } from "./records.ts";

/**
 * Numbers the groups in which each move can reach every other by links, by Kosaraju's method. `links` says whether a pair
 * with this win rate leads from its first move to its second.
 */
export function groupsOf(
  size: number,
  { first, second, winRate }: PairRecords,
  links: (winRate: number) => boolean,
): Int32Array {
  // Link 2n runs from pair n's first move to its second, and link 2n + 1 back. Each move's links are chained.
  const [latest, earlier] = [new Int32Array(size).fill(-1), new Int32Array(2 * first.length)];
  for (let link = 0; link < earlier.length; link++) {
    const from = (link & 1 ? second[link >> 1] : first[link >> 1]) as number;
    earlier[link] = latest[from] as number;
    latest[from] = link;
  }
  const walk = (starts: readonly number[], isBackward: boolean): { finished: number[]; groups: Int32Array } => {
    const [next, groups, finished] = [latest.slice(), new Int32Array(size).fill(-1), [] as number[]];
    let [count, reached] = [0, 0];
    for (const start of starts) {
      if (at(groups, start) >= 0) continue;
      groups[start] = count++;
      reached++;
      for (const path = [start]; path.length > 0; ) {
        const move = path[path.length - 1] as number;
        // Once every move is reached, no link leads anywhere new.
        const link = reached === size ? -1 : (next[move] as number);
        if (link < 0) {
          finished.push(path.pop() as number);
          continue;
        }
        next[move] = earlier[link] as number;
        const to = (link & 1 ? first[link >> 1] : second[link >> 1]) as number;
        if ((groups[to] as number) >= 0) continue;
        const rate = winRate[link >> 1] as number;
        if (!links(Boolean(link & 1) === isBackward ? rate : 1 - rate)) continue;
        groups[to] = count - 1;
        reached++;
        path.push(to);
      }
    }
    return { finished, groups };
  };
  return walk(walk([...latest.keys()], false).finished.reverse(), true).groups;
}
