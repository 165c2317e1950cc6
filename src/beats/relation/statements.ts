// The lines of a rules file as statements. Which words are moves is settled later, once all the lines are known.
import { limitError, ParlourError } from "../../core/errors.ts";
import { eachLine, tidyName } from "../../core/text.ts";
import { LIMITS } from "../limits.ts";

export type Keyword = "name" | "moves" | "ring" | "peace" | "random" | "thrice";

export interface Statement {
  readonly line: number;
  /** Absent for a sentence such as "paper covers rock". */
  readonly keyword?: Keyword;
  readonly text: string;
}

const LONGEST_LINE = 250_000;
const KEYWORD = /^(name|title|game|moves|ring|cycle|peace|random|thrice) ?[:=] ?(.*)$/i;
const BARE_LIST = /^(moves|ring) ([^ ,]+,.*|\S+ \S+ \S.*)$/i;
const ODD_MOVE = /^(.+) (?:is|are) (?:an? )?(peace|random|thrice)(?: moves?)?$/i;
const BARE_ODD_MOVE = /^(peace|random|thrice)(?: (\S+))?$/i;
const ALL = "(?:everything|anything|all)(?: else| (?:but|except) (?:itself|\\1))?";
const ODD_SENTENCES: readonly (readonly [RegExp, Keyword])[] = [
  [new RegExp(`^(.{1,200}) beats? ${ALL}$`, "i"), "peace"],
  [new RegExp(`^(.{1,200}) has an even chance of beating ${ALL}$`, "i"), "random"],
  [
    new RegExp(`^(.{1,200}) beats? ${ALL} on (?:the|its) third (?:play|use|time(?: (?:that )?it is played)?)$`, "i"),
    "thrice",
  ],
];
const SYNONYMS: Readonly<Record<string, string>> = { title: "name", game: "name", cycle: "ring" };

export function statementsOf(source: string): Statement[] {
  const statements: Statement[] = [];
  for (const { line, text } of joinedLines(source)) {
    for (const part of KEYWORD.test(text) ? [text] : text.split(";").flatMap(splitRunOn)) {
      const content = part.trim().replace(/\.$/, "");
      if (content !== "") statements.push(...unchain({ line, ...classify(content) }));
    }
    if (statements.length > LIMITS.rules) throw limitError("The file", LIMITS.rules, "rules", { line });
  }
  return statements;
}

/** Without comments and bullets. A line that ends in a comma goes on in the next. */
function* joinedLines(source: string): Generator<{ line: number; text: string }> {
  let open: { line: number; text: string } | undefined;
  let line = 0;
  for (const content of eachLine(source)) {
    line++;
    if (content.length + (open?.text.length ?? 0) > LONGEST_LINE) {
      throw limitError("The line", LONGEST_LINE, "characters", { line });
    }
    const text = plain(content);
    if (text === "") continue;
    open = open ? { line: open.line, text: `${open.text} ${text}` } : { line, text };
    if (text.endsWith(",")) continue;
    yield open;
    open = undefined;
  }
  if (open) yield open;
}

function plain(content: string): string {
  return tidyName(content)
    .replace(/[“”]/g, '"')
    .replace(/"[^"]*"|(?:^| )(?:#|\/\/).*/g, (part) => (part.startsWith('"') ? part : ""))
    .replace(/^(?:[-*•]|\d+[.)]) /, "");
}

/** "a cuts b, b covers c, and c crushes a". The names must recur, or "big bad wolf" in a list would read as a rule. */
function splitRunOn(text: string): string[] {
  if (!text.includes(",")) return [text];
  const clauses = text
    .trim()
    .replace(/\.$/, "")
    .split(/, ?(?:and )?/i);
  const words = clauses.map((clause) => clause.toLowerCase().split(" "));
  if (words.some(({ length }) => length !== 3)) return [text];
  const [subjects, objects] = [0, 2].map((place) => new Set(words.map((clause) => clause[place])));
  return words.every(([subject, , object]) => objects?.has(subject) || subjects?.has(object)) ? clauses : [text];
}

function classify(text: string): { keyword?: Keyword; text: string } {
  const [, word, list = ""] = KEYWORD.exec(text) ?? (PLAIN_VERB.test(text) ? [] : (BARE_LIST.exec(text) ?? []));
  if (word) return { keyword: keywordOf(word), text: list };
  const [, bare, name = bare] = BARE_ODD_MOVE.exec(text) ?? [];
  const [, names = name, kind = bare] = ODD_MOVE.exec(text) ?? [];
  if (names && kind) return { keyword: keywordOf(kind), text: names };
  const [pattern, keyword] = ODD_SENTENCES.find(([sentence]) => sentence.test(text)) ?? [];
  return pattern && keyword ? { keyword, text: text.replace(pattern, "$1") } : { text };
}

/** "a > b > c" is two rules. */
function unchain(statement: Statement): Statement[] {
  const links = statement.keyword ? [] : splitOutsideQuotes(statement.text, /-?>|→/);
  if (links.length > LIMITS.moves + 1) throw limitError("The chain", LIMITS.moves, "moves", { line: statement.line });
  if (links.length < 2) return [statement];
  return links.slice(1).map((loser, index) => ({ line: statement.line, text: `${links[index]} > ${loser}` }));
}

function keywordOf(word: string): Keyword {
  return (SYNONYMS[word.toLowerCase()] ?? word.toLowerCase()) as Keyword;
}

/** The verbs that are never part of a name, so that they split a sentence whatever stands round them. */
export const PLAIN_VERB =
  / (beats?|defeats?|counters|(?:wins?|loses?) (?:to|against|over)|(?:ties?|draws?) with|ties|(?:is|are|gets?) (?:\S+ ){1,2}by|(?:is|are) (?:strong|weak|(?:super.)?effective) (?:against|to|vs\.?)) | ?([<>]) ?/i;

/** The names in "a, b and c". Quotes keep a name whole. */
export function splitList(text: string, isName: (name: string) => boolean = () => false): string[] {
  return splitOutsideQuotes(text, /[,;]/)
    .flatMap((item) => (isName(item) ? [item] : splitOutsideQuotes(item, /(?:^| )(?:and|or|&) /i)))
    .map((name) => name.replace(/^"(.*)"$/, "$1").trim());
}

export function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  const masked = maskQuotes(text);
  let start = 0;
  for (const match of masked.matchAll(new RegExp(separator, "gi"))) {
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== "");
}

/** The same length of text, with nothing to find inside quotes. */
export function maskQuotes(text: string): string {
  return text.replace(/"[^"]*"/g, (quoted) => "_".repeat(quoted.length));
}

export function badRule(message: string, line: number): ParlourError {
  return new ParlourError("bad-rule", message, { line });
}
