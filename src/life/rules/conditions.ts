// The conditions of a B/S rule, such as "23" or "2-a34q", to and from verdicts.

import { countBits } from "../../core/bits.ts";
import { arrangementsOf, lettersOf } from "./hensel.ts";
import { BLOCKS, type BlockRule, type CENTRE, MOORE, type Neighbourhood, VON_NEUMANN } from "./neighbourhood.ts";
import { badRule } from "./unbounded.ts";

/** Reads lower-case conditions as a test of the live neighbours. `rule` is the whole text, for messages. */
export function parseConditions(text: string, neighbourhood: Neighbourhood, rule: string): (live: number) => boolean {
  const counts = new Set<number>();
  const arrangements = new Set<number>();
  for (const [, digit = "", minus, letters = ""] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    const most = countBits(neighbourhood.touching);
    if (count > most) throw badRule(rule, `a cell has only ${most} neighbours, not ${count}`);
    if (letters === "") {
      counts.add(count);
      continue;
    }
    checkLetters(count, letters, neighbourhood, rule);
    if (minus && text.indexOf(digit) !== text.lastIndexOf(digit)) {
      throw badRule(rule, `${digit}-${letters} leaves letters out, so ${digit} cannot be listed again`);
    }
    const chosen = lettersOf(count, neighbourhood).filter((letter) => letters.includes(letter) !== Boolean(minus));
    for (const live of chosen.flatMap((letter) => arrangementsOf(count, letter, neighbourhood))) arrangements.add(live);
  }
  return (live) => counts.has(countBits(live)) || arrangements.has(live);
}

function checkLetters(count: number, letters: string, neighbourhood: Neighbourhood, rule: string): void {
  if (neighbourhood === VON_NEUMANN) throw badRule(rule, "letters cannot be used with the suffix V");
  const known = lettersOf(count, neighbourhood);
  const stranger = [...letters].find((letter) => !known.includes(letter));
  if (stranger === undefined) return;
  const allowed = known.length === 0 ? "no letters" : `only the letters ${known.join("")}`;
  throw badRule(rule, `${count} takes ${allowed}, so there is no ${count}${stranger}`);
}

/** The canonical conditions for a dead or a live centre, unless the verdicts depend on more than they can say. */
export function formatConditions(
  { neighbourhood, verdicts }: BlockRule,
  centre: 0 | typeof CENTRE,
): string | undefined {
  // For each count, bit v is set if some arrangement gives the verdict v.
  const seen: number[] = [];
  for (let live = 0; live < BLOCKS; live++) {
    if (live & ~neighbourhood.touching) continue;
    const count = countBits(live);
    seen[count] = (seen[count] ?? 0) | (1 << (verdicts[live | centre] ?? 0));
  }
  const parts = seen.map((outcomes, count) => {
    if (outcomes !== 0b11) return outcomes === 0b10 ? String(count) : "";
    return formatLetters(count, neighbourhood, (live) => verdicts[live | centre] === 1);
  });
  return parts.includes(undefined) ? undefined : parts.join("");
}

function formatLetters(
  count: number,
  neighbourhood: Neighbourhood,
  holds: (live: number) => boolean,
): string | undefined {
  const letters = lettersOf(count, neighbourhood);
  const present = letters.filter((letter) => arrangementsOf(count, letter, neighbourhood).every(holds));
  const absent = letters.filter((letter) => !arrangementsOf(count, letter, neighbourhood).some(holds));
  if (letters.length === 0 || present.length + absent.length < letters.length) return undefined;
  // A tie in length goes to the letters on squares, as in Golly, and to the minus on hexagons, as in LifeViewer.
  return present.length <= absent.length + (neighbourhood === MOORE ? 1 : 0)
    ? `${count}${present.join("")}`
    : `${count}-${absent.join("")}`;
}
