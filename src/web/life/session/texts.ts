// Patterns as text that needs nothing else to be opened.
import { formatPattern, type Pattern, parsePattern } from "../../../life/index.ts";
import { type Draft, startOf } from "./draft.ts";
import type { Content } from "./library.ts";

/** Up to here RLE is about as short as a macrocell, or shorter. */
const MOST_CELLS_LINKED_AS_RLE = 20_000;

function wholeText(pattern: Pattern): string {
  return formatPattern(pattern, "macrocell").text + (pattern.rule.source ?? "");
}

export function linkText(pattern: Pattern): string {
  return pattern.population <= MOST_CELLS_LINKED_AS_RLE ? formatPattern(pattern, "rle").text : wholeText(pattern);
}

/** The start and the last edit are kept, so that rewinding and stepping back work after a reload. */
export function contentOf(draft: Draft): Content {
  return { patterns: [...new Set([startOf(draft), ...draft.anchors.slice(-1), draft.pattern])].map(wholeText) };
}

export function patternsIn({ patterns }: Content): Pattern[] {
  return patterns.map((text) => parsePattern(text).pattern);
}
