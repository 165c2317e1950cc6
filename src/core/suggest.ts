import editDistance from "damerau-levenshtein";
import { foldName, quote } from "./text.ts";

/** Nobody mistypes a name this long, and comparing two costs the product of their lengths. */
const LONGEST_NAME = 100;

/** The known name that a word most likely meant: a slip of a letter or so away, or else the only one that it starts. */
export function nearest(word: string, names: Iterable<string>): string | undefined {
  const typed = foldName(word);
  if (typed === "" || typed.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let slipsAllowed = Math.min(3, Math.floor((typed.length + 1) / 3));
  const started: string[] = [];
  for (const name of names) {
    const known = foldName(name);
    if (typed.length >= 3 && known.startsWith(typed)) started.push(name);
    if (Math.abs(known.length - typed.length) > slipsAllowed) continue;
    const slips = editDistance(typed, known).steps;
    if (slips > slipsAllowed) continue;
    best = name;
    slipsAllowed = slips - 1;
  }
  return best ?? (started.length === 1 ? started[0] : undefined);
}

/** ` Did you mean "rock"?`, with its leading space, to end a message. Empty if no name is near. */
export function didYouMean(word: string, names: Iterable<string>): string {
  const name = nearest(word, names);
  return name === undefined ? "" : ` Did you mean ${quote(name)}?`;
}
