// What passes through Redis. A job is one batch, and its result is that batch's census.
import { createHash } from "node:crypto";
import * as v from "valibot";
import manifest from "../../../../package.json" with { type: "json" };
import { quote } from "../../../core/text.ts";
import {
  mergeCensuses,
  missingSoups,
  ParlourError,
  restoreCensus,
  SEARCH_LIMITS,
  type SoupCensus,
  type SoupRange,
  storeCensus,
} from "../../../life/index.ts";
import type { Batch } from "../search/threads.ts";

export const QUEUE = "parlour-search";

/** Releases may name a rare object differently, so one census takes batches from only one. */
const VERSION = manifest.version;

export function jobOf(batch: Batch): { readonly id: string; readonly data: object } {
  const search = createHash("sha256")
    .update(JSON.stringify([VERSION, batch.recipe]))
    .digest("hex")
    .slice(0, 16);
  return { id: `search-${search}-${batch.range.join("-")}`, data: { version: VERSION, ...batch } };
}

export function batchIn(data: unknown): Batch {
  checkVersion(data, "This worker", "the search");
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const recipe = v.object({
    root: v.string(),
    symmetry: v.string(),
    rule: v.string(),
    ruleSource: v.optional(v.string()),
  });
  const { success, output } = v.safeParse(v.object({ recipe, range: v.strictTuple([whole, whole]) }), data);
  if (!success) throw new ParlourError("bad-batch", "The batch is damaged.");
  return output;
}

export function resultOf(census: SoupCensus): object {
  return { version: VERSION, census: storeCensus(census) };
}

/** The census in a result, if it is whole, of this search, and of just these soups. */
export function censusIn(result: unknown, search: SoupCensus, range: SoupRange): SoupCensus {
  checkVersion(result, "This search", "a worker");
  const census = restoreCensus((result as { readonly census?: unknown } | null)?.census);
  mergeCensuses({ ...search, ranges: [], census: {} }, census);
  if (String(census.ranges) !== String(range)) throw new ParlourError("bad-census", "The result is for other soups.");
  return census;
}

function checkVersion(message: unknown, ours: string, theirs: string): void {
  const version = (message as { readonly version?: unknown } | null)?.version;
  if (typeof version !== "string" || version === VERSION) return;
  const versions = `${ours} is Parlour ${VERSION}, but ${theirs} is ${quote(version)}.`;
  throw new ParlourError("other-version", `${versions} Install one version on every machine.`);
}

/**
 * The batches that a census lacks. They end at multiples of `size`, so that a search that starts again asks for the
 * same jobs and finds those that are done. The first few soups go alone, and soon show whether the rule explodes.
 */
export function* rangesFor(census: SoupCensus, soups: number, size: number): Generator<SoupRange, undefined> {
  for (const [first, last] of missingSoups(census, soups)) {
    for (let from = first; from < last; ) {
      const until = Math.min(
        last,
        from - (from % size) + size,
        from < SEARCH_LIMITS.samples ? SEARCH_LIMITS.samples : last,
      );
      yield [from, until];
      from = until;
    }
  }
}
