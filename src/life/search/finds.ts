import { recordOf } from "../identify/census/names.ts";
import type { CensusEntry } from "../identify/identity.ts";
import type { SoupCensus } from "./census.ts";
import { isUnsettled } from "./growth-codes.ts";
import { SEARCH_LIMITS } from "./limits.ts";

/** One kind of object in a census. */
export interface Find extends CensusEntry {
  /** Its part of all the objects, from 0 to 1. */
  readonly share: number;
  /** The numbers of the first soups that left it. */
  readonly samples: readonly number[];
}

/**
 * A census's objects, rarest first. In Life that is by Catagolue's counts, led by the objects too rare to have a name
 * there. Under other rules it is by the census's own counts. Codes for soups that did not settle come last.
 */
export function findsOf({ census, samples, objects, rule }: SoupCensus): Find[] {
  const finds = Object.entries(census).map(([apgcode, count]) => ({
    apgcode,
    ...recordOf(apgcode, { name: rule }),
    count,
    share: count / objects,
    samples: samples[apgcode] ?? [],
  }));
  return finds.sort(
    (a, b) =>
      Number(isUnsettled(a.apgcode)) - Number(isUnsettled(b.apgcode)) ||
      (a.rarity?.seen ?? 0) - (b.rarity?.seen ?? 0) ||
      a.count - b.count ||
      b.apgcode.length - a.apgcode.length ||
      (a.apgcode < b.apgcode ? -1 : 1),
  );
}

/** Whether the census shows that most of soups 0 to 9 never settle. A search of such a rule is slow. */
export function mostSoupsExplode(census: SoupCensus): boolean {
  const codes = Object.keys(census.census).filter(isUnsettled);
  const exploded = codes.flatMap((code) => census.samples[code] ?? []).filter((soup) => soup < SEARCH_LIMITS.samples);
  return exploded.length > SEARCH_LIMITS.samples / 2;
}
