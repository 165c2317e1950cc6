import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { SEARCH_LIMITS } from "./limits.ts";

/** The soups from one number up to, but not including, another. */
export type SoupRange = readonly [from: number, until: number];

/** A soup's number, and how long it took to settle. */
export interface Lifespan {
  readonly soup: number;
  readonly generations: number;
}

/** What makes two censuses part of one search. */
export interface SearchIdentity {
  readonly root: string;
  readonly rule: string;
  /** A hash of the rule's definition, if that is a file. */
  readonly ruleHash?: string | undefined;
  readonly symmetry: string;
}

/** What some soups of one search left. It is plain data, and the same however the soups were shared out. */
export interface SoupCensus extends SearchIdentity {
  /** Which soups were counted, in order. */
  readonly ranges: readonly SoupRange[];
  readonly soups: number;
  readonly objects: number;
  /** The count of each object by its code, commonest first. */
  readonly census: Readonly<Record<string, number>>;
  /** The first ten soups that left each object. */
  readonly samples: Readonly<Record<string, readonly number[]>>;
  /** The five soups that took longest to settle, longest first, each judged by its population to within 12 generations. */
  readonly longestLived: readonly Lifespan[];
}

export function longestFirst(a: Lifespan, b: Lifespan): number {
  return b.generations - a.generations || a.soup - b.soup;
}

/** Collects the outcomes of soups, or whole censuses, in any order. */
export class Tally {
  readonly #kinds = new Map<string, { count: number; readonly samples: number[] }>();
  readonly #longestLived: Lifespan[] = [];

  count(code: string, count: number, soup: number): void {
    const kind = this.#kinds.get(code) ?? { count: 0, samples: [] };
    if (kind.count === 0) this.#kinds.set(code, kind);
    kind.count += count;
    const { samples } = kind;
    if (soup >= (samples[SEARCH_LIMITS.samples - 1] ?? Number.POSITIVE_INFINITY) || samples.includes(soup)) return;
    samples.splice(samples.findLastIndex((other) => other < soup) + 1, 0, soup);
    samples.splice(SEARCH_LIMITS.samples);
  }

  noteLifespan(soup: number, generations: number): void {
    const lived = this.#longestLived;
    if (generations < (lived[SEARCH_LIMITS.longestLived - 1]?.generations ?? 0)) return;
    lived.push({ soup, generations });
    lived.sort(longestFirst).splice(SEARCH_LIMITS.longestLived);
  }

  toCensus({ root, rule, ruleHash, symmetry }: SearchIdentity, ranges: readonly SoupRange[]): SoupCensus {
    const kinds = [...this.#kinds].sort(([a, first], [b, second]) => second.count - first.count || (a < b ? -1 : 1));
    return {
      ...{ root, rule, ...(ruleHash === undefined ? {} : { ruleHash }), symmetry, ranges },
      soups: ranges.reduce((sum, [from, until]) => sum + until - from, 0),
      objects: kinds.reduce((sum, [, { count }]) => sum + count, 0),
      census: Object.fromEntries(kinds.map(([code, { count }]) => [code, count])),
      samples: Object.fromEntries(kinds.map(([code, { samples }]) => [code, samples])),
      longestLived: this.#longestLived,
    };
  }
}

/** The census of all their soups. They must be of one search, and have no soup in common. */
export function mergeCensuses(first: SoupCensus, ...others: readonly SoupCensus[]): SoupCensus {
  const tally = new Tally();
  const all = [first, ...others];
  for (const part of all) {
    checkSameSearch(first, part);
    for (const [code, count] of Object.entries(part.census)) {
      for (const [index, soup] of (part.samples[code] ?? []).entries()) tally.count(code, index ? 0 : count, soup);
    }
    for (const { soup, generations } of part.longestLived) tally.noteLifespan(soup, generations);
  }
  const ranges: [number, number][] = [];
  for (const [from, until] of all.flatMap((part) => part.ranges).sort((a, b) => a[0] - b[0])) {
    const last = ranges.at(-1);
    if (last && from < last[1]) throw new ParlourError("counted-twice", `Two of the censuses count soup ${from}.`);
    if (last?.[1] === from) last[1] = until;
    else ranges.push([from, until]);
  }
  return tally.toCensus(first, ranges);
}

function checkSameSearch(first: SearchIdentity, second: SearchIdentity): void {
  const part = (["root", "rule", "symmetry", "ruleHash"] as const).find((key) => first[key] !== second[key]);
  if (!part) return;
  const difference =
    part === "ruleHash"
      ? `the definition of ${first.rule} differs`
      : `the ${part} is ${quote(first[part])} in one and ${quote(second[part])} in the other`;
  throw new ParlourError("different-search", `These are different searches: ${difference}.`);
}

/** The soups below `soups` that a census has yet to count, in order. */
export function missingSoups({ ranges }: Pick<SoupCensus, "ranges">, soups: number): SoupRange[] {
  return [...ranges, [soups, soups] as const]
    .map(([until], index): SoupRange => [ranges[index - 1]?.[1] ?? 0, Math.min(until, soups)])
    .filter(([from, until]) => from < until);
}
