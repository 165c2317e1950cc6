import type { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Delivery } from "../scoring/ball.ts";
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
  /** The checked frame that it spells, once some game has bowled it. */
  asFrame: readonly Delivery[] | undefined;
}

/** A file has many games but few different words, so each is spelt out once, and found again by its characters. */
interface Prefix {
  readonly longer: (Prefix | undefined)[];
  word: Word | undefined;
}

export const LONGEST_FRAME = 3;
const LONGEST_WORD = 2000;
const MOST_PREFIXES = 20_000;
const vocabularies = new Map<Rules, { readonly root: Prefix; size: number }>();

const [SPACE, COMMA, SEMICOLON, LAST_ASCII] = [32, 44, 59, 127];

export function splitWords(text: string): string[] {
  return text.match(/[^\s,;]+/g) ?? [];
}

/** The words of a text, as `splitWords` divides it. */
export function readWords(text: string, rules: Rules): Word[] {
  const root = vocabularies.get(rules)?.root;
  const words: Word[] = [];
  let prefix = root;
  for (let at = 0; prefix && at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    if (code !== SPACE && code !== COMMA && code !== SEMICOLON) prefix = prefix.longer[code - SPACE];
    else if (prefix.word) {
      words.push(prefix.word);
      prefix = root;
    } else if (prefix !== root) prefix = undefined;
  }
  return prefix ? words : splitWords(text).map((word) => readWord(word, rules));
}

export function readWord(text: string, rules: Rules): Word {
  const known = prefixFor(text, rules, false)?.word;
  if (known) return known;
  const marks = text.length > LONGEST_WORD ? undefined : marksIn(text.toUpperCase(), rules);
  const word: Word = { text, marks, numeric: /^\d+$/.test(text), asFrame: undefined };
  const prefix = marks && marks.length <= LONGEST_FRAME ? prefixFor(text, rules, true) : undefined;
  if (prefix) prefix.word = word;
  return word;
}

function prefixFor(text: string, rules: Rules, mayGrow: boolean): Prefix | undefined {
  const vocabulary = vocabularies.get(rules) ?? { root: { longer: [], word: undefined }, size: 0 };
  vocabularies.set(rules, vocabulary);
  let prefix: Prefix = vocabulary.root;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE || code > LAST_ASCII) return undefined;
    if (!prefix.longer[code - SPACE] && (!mayGrow || ++vocabulary.size > MOST_PREFIXES)) return undefined;
    prefix.longer[code - SPACE] ??= { longer: [], word: undefined };
    prefix = prefix.longer[code - SPACE] ?? prefix;
  }
  return text === "" ? undefined : prefix;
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
