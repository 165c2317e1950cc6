// The kinds of value that Life's exports take.
import {
  ANYTHING,
  type Expected,
  either,
  FUNCTION,
  having,
  optional,
  options,
  TEXT,
  tuples,
} from "../core/arguments.ts";
import { Pattern } from "./pattern.ts";

export const pattern: Expected = {
  wanted: "a Pattern, such as the `pattern` that parsePattern gives",
  accepts: (value) => value instanceof Pattern,
};
export const rule = having("a Rule, as parseRule gives it", "transitions");
export const census = having("a census, as SoupSearcher gives it", "ranges", "census", "samples");
export const rectangle = having("a rectangle, such as { left, top, right, bottom }");
/** An empty pattern's bounds are null. */
export const everywhereOrRectangle = { ...optional(rectangle), tidy: (value: unknown) => value ?? undefined };
export const viewport = having("a viewport, such as { left, top, width, height }");
export const place = having("a coordinate, such as Point2D.at(0, 0)", "eachNeighbour");
export const cells = tuples("a list of cells, such as [[0, 0], [1, 0]]");
export const advancing = { generations: ANYTHING, options: options({ budget: ANYTHING }) };
export const reading = options({
  rule: either(TEXT, rule),
  defaultRule: either(TEXT, rule),
  ruleFiles: FUNCTION,
  entry: TEXT,
});
export const identifying = { pattern, options: options({ maxGenerations: ANYTHING, maxPopulation: ANYTHING }) };
export const elementary = options({ start: { ...TEXT, wanted: 'a string, such as "101"' } });

export const running = {
  pattern,
  generations: ANYTHING,
  options: options({ threads: ANYTHING, signal: having("an AbortSignal", "aborted"), onProgress: FUNCTION }),
};
