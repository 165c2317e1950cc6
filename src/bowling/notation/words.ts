import type { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Referee } from "../scoring/referee.ts";
import { hasWeightedPins, type Rules } from "../scoring/rules.ts";
import { alphabetOf, type Mark, mark } from "./marks.ts";

/** Marks written together, such as `7/`. */
export interface Word {
  readonly text: string;
  /** Nothing if the word is not made of marks. */
  readonly marks: readonly Mark[] | undefined;
  /** Whether it is only digits. */
  readonly numeric: boolean;
}

/** A game has few spellings of a frame, and a file has many games. */
const MOST_REMEMBERED = 20_000;
const remembered = new Map<Rules, Map<string, Word>>();

export function wordReader(rules: Rules): (text: string) => Word {
  const known = remembered.get(rules) ?? new Map<string, Word>();
  remembered.set(rules, known);
  return (text) => {
    let word = known.get(text);
    if (!word) {
      word = { text, marks: marksIn(text.toUpperCase(), rules), numeric: /^\d+$/.test(text) };
      if (known.size < MOST_REMEMBERED && text.length <= 12) known.set(text, word);
    }
    return word;
  };
}

function marksIn(text: string, rules: Rules): Mark[] | undefined {
  const marks = spell(text, rules);
  if (!marks || !hasWeightedPins(rules) || !text.includes("H2") || text.endsWith("/")) return marks;
  // `H2` is one ball, except in a frame that would then be a ball short: there it is the head pin and then a 2.
  return marks.length === rules.ballsPerFrame - 1 ? spell(text.replace("H2", "HP2"), rules) : marks;
}

function spell(text: string, rules: Rules): Mark[] | undefined {
  const alphabet = alphabetOf(rules);
  const marks: Mark[] = [];
  for (let at = 0; at < text.length; ) {
    const note = text[at] === "[" ? /^\[(F|[\d-]*)\]/.exec(text.slice(at)) : null;
    const spelling = alphabet.find(
      ([known]) => text.startsWith(known, at) && (known !== "//" || slashesPair(text, at)),
    );
    const noted = note && marks.pop();
    if (noted) marks.push(withNote(noted, note[1] ?? ""));
    else if (spelling) marks.push(spelling[1]);
    else return undefined;
    at += note?.[0].length ?? spelling?.[0].length ?? 1;
  }
  return marks;
}

/** In candlepin's `6///` the odd slash is the spare, and the pair after it a strike. */
function slashesPair(text: string, at: number): boolean {
  return /^(?:\/\/)+(?!\/)/.test(text.slice(at));
}

/** Brackets after a ball hold the pins that it left, or `F` for a foul whose pins count. */
function withNote(noted: Mark, note: string): Mark {
  if (note === "F") return mark(noted.kind, { ...noted, foul: true });
  return mark(noted.kind, { ...noted, standing: note.split("-").filter(Boolean).map(Number) });
}

export function notMarks({ text }: Word, referee: Referee): ParlourError {
  const example = referee.rules.name === "candlepin" ? "//, 7/ or 72X" : "X, 7/, 9- or F";
  return referee.refusal("bad-mark", `${quote(text)} is not a count, or marks such as ${example}`);
}
