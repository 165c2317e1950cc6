import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { ParlourError } from "../../core/errors.ts";
import { badArgument, inRange } from "../arguments.ts";
import { identify } from "../identify/identify.ts";
import type { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import { fillsEmptySpace } from "../rules/traits.ts";
import { Universe } from "../universe.ts";
import { type Lifespan, longestFirst, type SearchIdentity, type SoupCensus, Tally } from "./census.ts";
import { Field } from "./field.ts";
import { SEARCH_LIMITS } from "./limits.ts";
import { outcomeOf } from "./outcome.ts";
import { ShapeNames } from "./shape-names.ts";
import { eachSoupCell, LIFE, makeSoup, NO_SYMMETRY, type SoupOptions } from "./soup.ts";
import { cellsOfBits, type Place, symmetryNamed } from "./symmetries.ts";

/** A census's lifespan is never this far past the true one. */
const LIFESPAN_MARGIN = 16;

/** Which soups a search makes. */
export interface SearchOptions extends SoupOptions {
  /** Soup number 76 is made from this text followed by "76". */
  readonly root: string;
}

/** Counts what soups leave, as apgsearch does. It starts no thread: give each of yours a searcher, and merge their censuses. */
export class SoupSearcher {
  readonly rule: Rule;
  readonly #search: SearchIdentity;
  readonly #bits: readonly Place[][];
  /** Made on first use, since a searcher that only shares out work needs none. */
  #fast: { readonly field: Field | undefined; readonly names: ShapeNames } | undefined;

  constructor({ root, symmetry = NO_SYMMETRY, rule = parseRule(LIFE) }: SearchOptions) {
    if (typeof root !== "string" || root.length > SEARCH_LIMITS.rootLength || /[\p{Cc}\p{Cs}]/u.test(root)) {
      throw badArgument("The root", `one line of at most ${SEARCH_LIMITS.rootLength} characters`, JSON.stringify(root));
    }
    const ruleHash = rule.source === undefined ? undefined : bytesToHex(sha256(utf8ToBytes(rule.source)));
    this.rule = rule;
    this.#search = { root, rule: rule.name, ruleHash, symmetry: symmetryNamed(symmetry) };
    this.#bits = cellsOfBits(this.#search.symmetry);
    if (fillsEmptySpace(rule.transitions[0])) {
      throw new ParlourError("no-census", `${rule.name} fills empty space, so its soups leave no separate objects.`);
    }
    // Better now than at the first soup, if the grid is too small.
    if (rule.grid) this.soup(0);
  }

  /** The soup with this number. */
  soup(number: number): Pattern {
    return makeSoup(this.#search.root + soupNumber(number), { symmetry: this.#search.symmetry, rule: this.rule });
  }

  /** The census of `count` soups, starting at number `from`. */
  census(from: number, count = 1): SoupCensus {
    const until = soupNumber(soupNumber(from) + inRange("The number of soups", count, 0, Number.MAX_SAFE_INTEGER));
    const tally = new Tally();
    for (let soup = from; soup < until; soup++) if (!this.#countQuickly(soup, tally)) this.#countSlowly(soup, tally);
    return tally.toCensus(this.#search, count === 0 ? [] : [[from, until]]);
  }

  /** A census of this search with its lifespans made exact: each is then what `identify` gives as `settlesAt`. */
  withExactLifespans(census: SoupCensus): SoupCensus {
    const longestLived = census.longestLived.map((lived) => this.#exactLifespan(lived));
    return { ...census, longestLived: longestLived.sort(longestFirst) };
  }

  #exactLifespan({ soup, generations }: Lifespan): Lifespan {
    const universe = new Universe(this.soup(soup));
    const skipped = universe.advance(Math.max(0, generations - LIFESPAN_MARGIN));
    const late = identify(universe.snapshot()).settlesAt;
    universe.dispose();
    const settlesAt = late !== null && late > skipped ? late : identify(this.soup(soup)).settlesAt;
    return { soup, generations: Number(settlesAt ?? generations) };
  }

  #countQuickly(soup: number, tally: Tally): boolean {
    this.#fast ??= { field: Field.under(this.rule), names: new ShapeNames(this.rule) };
    const { field, names } = this.#fast;
    if (!field) return false;
    eachSoupCell(this.#search.root + soup, this.#bits, field.place);
    const lifespan = field.settle();
    if (lifespan === undefined) return false;
    const { period } = field;
    field.eachShape((shape) => {
      for (const code of names.codesOf(shape, period)) tally.count(code, 1, soup);
    });
    tally.noteLifespan(soup, lifespan);
    return true;
  }

  #countSlowly(soup: number, tally: Tally): void {
    const { counts, lifespan } = outcomeOf(this.soup(soup), this.#fast?.field?.populations());
    for (const [code, count] of Object.entries(counts)) tally.count(code, count, soup);
    if (lifespan !== undefined) tally.noteLifespan(soup, lifespan);
  }
}

function soupNumber(number: number): number {
  return inRange("A soup's number", number, 0, Number.MAX_SAFE_INTEGER);
}
