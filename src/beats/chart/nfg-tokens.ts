import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { quote, splitLines } from "../../core/text.ts";
import { parseExact } from "../exact/decimal.ts";
import type { Fraction } from "../exact/fraction.ts";

/** The words of a Gambit file: braces, quoted strings and numbers. Commas count as spaces. */
export class Tokens {
  readonly #text: string;
  readonly #pattern = /[{}]|"[^"\\]*(?:\\[\s\S][^"\\]*){0,1000}"|"|[^\s,{}"]+/g;
  #current: RegExpExecArray | null;

  constructor(text: string) {
    this.#text = text;
    this.#current = this.#pattern.exec(text);
  }

  get ended(): boolean {
    return this.#current === null;
  }

  startsWith(start: string): boolean {
    return this.#current?.[0].startsWith(start) ?? false;
  }

  /** Takes the next word, which must match. */
  take(pattern: RegExp, wanted: string): string {
    const word = this.#current?.[0];
    if (word === undefined || !pattern.test(word)) throw this.unexpected(wanted);
    this.#current = this.#pattern.exec(this.#text);
    return word;
  }

  string(): string {
    return this.take(/^"[\s\S]+$/, "a name in quotes")
      .slice(1, -1)
      .replace(/\\(["\\])/g, "$1");
  }

  number(): Fraction {
    try {
      const value = parseExact(this.#current?.[0] ?? "");
      if (!value) throw this.unexpected("a number");
      this.take(/./, "a number");
      return value;
    } catch (error) {
      throw locate(error, { line: this.line });
    }
  }

  /** The items between a pair of braces. */
  list<Item>(item: () => Item, most: number, unit: string): Item[] {
    const items: Item[] = [];
    this.take(/^\{$/, '"{"');
    while (!this.startsWith("}")) {
      if (items.push(item()) > most) throw limitError("The game", most, unit, { line: this.line });
    }
    this.take(/^\}$/, '"}"');
    return items;
  }

  get line(): number {
    return Math.max(1, splitLines(this.#text.slice(0, this.#current ? this.#current.index + 1 : undefined)).length);
  }

  unexpected(wanted: string): ParlourError {
    const found = this.#current ? quote(this.#current[0]) : "the end of the file";
    return new ParlourError("bad-nfg", `Expected ${wanted}, but found ${found}.`, { line: this.line });
  }
}
