import * as v from "valibot";
import { ParlourError } from "../../core/errors.ts";
import { mergeCensuses, type SoupCensus } from "./census.ts";
import { SEARCH_LIMITS } from "./limits.ts";

const FORMAT = "parlour-census";
const VERSION = 1;
/** A proof looks somewhat past the last generation that a search waits for. */
const LONGEST_LIFESPAN = 2 * SEARCH_LIMITS.generations;

/** A census as it is saved or sent. It is ready for `JSON.stringify`. */
export interface StoredCensus extends SoupCensus {
  readonly format: "parlour-census";
  readonly version: number;
}

/** The census, marked with its format and version. */
export function storeCensus(census: SoupCensus): StoredCensus {
  return { format: FORMAT, version: VERSION, ...census };
}

/** Checks what `storeCensus` gave, or what `life search` wrote as JSON, and that its figures agree with each other. */
export function restoreCensus(data: unknown): SoupCensus {
  const head = v.safeParse(v.object({ format: v.literal(FORMAT), version: v.number() }), data);
  if (!head.success) throw new ParlourError("bad-census", "This is not a census from a Parlour soup search.");
  if (head.output.version > VERSION) {
    throw new ParlourError("bad-census", "This census is from a later version of Parlour, which is needed to read it.");
  }
  const { issues, output } = v.safeParse(schema(), data, { abortEarly: true });
  const fault = issues ? `${v.getDotPath(issues[0])} is not valid` : inconsistencyIn(output);
  if (fault) throw new ParlourError("bad-census", `The census is damaged: ${fault}.`);
  return mergeCensuses(output as SoupCensus);
}

function schema(): v.GenericSchema<unknown, SoupCensus> {
  const whole = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(least));
  const code = v.pipe(v.string(), v.regex(/^(?:(?:x[spq]|yl|ov_[spq])\d\w*|zz_[A-Z]+|PATHOLOGICAL)$/));
  return v.object({
    root: v.string(),
    rule: v.string(),
    ruleHash: v.optional(v.string()),
    symmetry: v.string(),
    ranges: v.array(v.strictTuple([whole(0), whole(1)])),
    soups: whole(0),
    objects: whole(0),
    census: v.record(code, whole(1)),
    samples: v.record(code, v.pipe(v.array(whole(0)), v.maxLength(SEARCH_LIMITS.samples))),
    longestLived: v.array(v.object({ soup: whole(0), generations: v.pipe(whole(0), v.maxValue(LONGEST_LIFESPAN)) })),
  });
}

function inconsistencyIn({ ranges, soups, objects, census, samples, longestLived }: SoupCensus): string | undefined {
  if (ranges.some(([from, until], index) => from >= until || from < (ranges[index - 1]?.[1] ?? 0)))
    return "its ranges are out of order";
  if (ranges.reduce((sum, [from, until]) => sum + until - from, 0) !== soups)
    return "its ranges do not add up to its soups";
  if (Object.values(census).reduce((sum, count) => sum + count, 0) !== objects)
    return "its counts do not add up to its objects";
  const unsampled = Object.keys(census).find((code) => !samples[code]?.length);
  if (unsampled) return `${unsampled} has no sample soup`;
  const stray = [...Object.values(samples).flat(), ...longestLived.map(({ soup }) => soup)].find(
    (soup) => !covers(ranges, soup),
  );
  return stray === undefined ? undefined : `it mentions soup ${stray}, which it does not count`;
}

/** By halves, as the ranges are in order and a file may have many. */
function covers(ranges: SoupCensus["ranges"], soup: number): boolean {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.[1] ?? 0) <= soup) low = middle + 1;
    else high = middle;
  }
  return (ranges[low]?.[0] ?? Number.POSITIVE_INFINITY) <= soup;
}
