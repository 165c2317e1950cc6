import { limitError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { MAX_STATES } from "../unbounded.ts";
import { type Offset, parseLayout, parseSymmetry, type Symmetry } from "./layouts.ts";
import { badRuleFile, type Line, type Section, splitSettings, wholeNumber } from "./sections.ts";

const MAX_ROWS = 500_000;

export type StateSet = readonly number[];

/** One transition, with its repeated variables given values. */
export interface Row {
  readonly inputs: readonly StateSet[];
  readonly output: number;
}

export interface Table {
  readonly states: number;
  readonly order: readonly Offset[];
  readonly symmetry: Symmetry;
  readonly rows: readonly Row[];
}

export function parseTable(section: Section): Table {
  const { setting, body } = splitSettings(section, ["n_states", "neighborhood", "symmetries"]);
  const statesLine = setting("n_states");
  const states = wholeNumber(statesLine.text, 2, MAX_STATES, "n_states", statesLine);
  const layout = parseLayout(setting("neighborhood"));
  const symmetry = parseSymmetry(setting("symmetries"), layout);
  const reader = new RowReader(states, layout.order.length + 1);
  for (const line of body) {
    if (/^var\s/i.test(line.text)) reader.define(line);
    else reader.add(line);
  }
  return { states, order: layout.order, symmetry, rows: reader.rows };
}

class RowReader {
  readonly rows: Row[] = [];
  readonly #variables = new Map<string, StateSet>();
  readonly #single: readonly StateSet[];
  readonly #columns: number;

  constructor(states: number, columns: number) {
    this.#single = Array.from({ length: states }, (_, state) => [state]);
    this.#columns = columns;
  }

  define(line: Line): void {
    const [, name, ...members] = line.text.split(/[\s={},]+/).filter(Boolean);
    if (name === undefined || members.length === 0) throw badRuleFile(line, "Write a variable like var a={0,1}.");
    this.#variables.set(name, this.#union(members, line));
  }

  add(line: Line): void {
    const words = this.#wordsOf(line);
    const sets = words.map((word) => this.#statesOf(word, line));
    const isRepeated = (word: string, at: number): boolean => this.#variables.has(word) && words.indexOf(word) < at;
    const bound = [...new Set(words.filter(isRepeated))].sort();
    const output = words.at(-1) ?? "";
    if (sets.at(-1)?.length !== 1 && !bound.includes(output)) {
      throw badRuleFile(line, `The result ${quote(output)} must be a state, or a variable that is also an input.`);
    }
    this.#bind(words, sets, bound, line);
  }

  /** Where two rows overlap the earlier wins, so the order is Golly's: the variable first in ASCII changes fastest. */
  #bind(words: readonly string[], sets: readonly StateSet[], bound: readonly string[], line: Line): void {
    const name = bound.at(-1);
    if (name === undefined) {
      this.rows.push({ inputs: sets.slice(0, -1), output: sets.at(-1)?.[0] ?? 0 });
      if (this.rows.length <= MAX_ROWS) return;
      throw limitError("The table", MAX_ROWS, "transitions, counting each value of a repeated variable", {
        line: line.number,
      });
    }
    for (const state of this.#variables.get(name) ?? []) {
      const fixed = sets.map((set, at) => (words[at] === name ? (this.#single[state] ?? []) : set));
      this.#bind(words, fixed, bound.slice(0, -1), line);
    }
  }

  #wordsOf(line: Line): string[] {
    const isPacked = this.#single.length <= 10 && /^[\d\s]+$/.test(line.text);
    const words = line.text.match(isPacked ? /\d/g : /\{[^{}]*\}|[^\s,]+/g) ?? [];
    if (words.length === this.#columns) return words;
    throw badRuleFile(line, `A transition here has ${this.#columns} entries, and this has ${words.length}.`);
  }

  #statesOf(word: string, line: Line): StateSet {
    const known = this.#variables.get(word) ?? (/^\d+$/.test(word) ? this.#single[Number(word)] : undefined);
    if (known) return known;
    const members = /^\{.*\}$/.test(word) ? word.split(/[\s{},]+/).filter(Boolean) : [];
    if (members.length > 0) return this.#union(members, line);
    const last = this.#single.length - 1;
    throw badRuleFile(line, `${quote(word)} is neither a state from 0 to ${last} nor a variable defined above.`);
  }

  #union(words: readonly string[], line: Line): StateSet {
    return [...new Set([...new Set(words)].flatMap((word) => this.#statesOf(word, line)))];
  }
}
