// Patterns as text that needs nothing else to be opened.
import { formatPattern, type Pattern, parsePattern } from "../../../life/index.ts";
import { type Draft, isDerived, startOf } from "./draft.ts";
import type { Content } from "./library.ts";

/** Up to here RLE is about as short as a macrocell, or shorter. */
const MOST_CELLS_LINKED_AS_RLE = 20_000;
/** After a reload, going back replays the edits of this many generations, beside the start. */
const MOST_STORED_EDITS = 16;

function wholeText(pattern: Pattern): string {
  return formatPattern(pattern, "macrocell").text + (pattern.rule.source ?? "");
}

export function linkText(pattern: Pattern): string {
  return pattern.population <= MOST_CELLS_LINKED_AS_RLE ? formatPattern(pattern, "rle").text : wholeText(pattern);
}

/** The texts of the last content, since most of them are wanted again by the next. */
let written = new Map<Pattern, string>();

export function contentOf(draft: Draft): Content {
  const earlier = written;
  written = new Map();
  const textOf = (pattern: Pattern): string => {
    const text = earlier.get(pattern) ?? wholeText(pattern);
    written.set(pattern, text);
    return text;
  };
  const anchors = [...new Set([startOf(draft), ...draft.anchors.slice(-MOST_STORED_EDITS)])];
  return { anchors: anchors.map(textOf), now: isDerived(draft) ? textOf(draft.pattern) : undefined };
}

export function patternsIn(content: Content): Pick<Draft, "anchors" | "pattern"> {
  const anchors = content.anchors.map((text) => parsePattern(text).pattern);
  const last = anchors.at(-1);
  if (!last) throw new RangeError("A work has at least one pattern.");
  return { anchors, pattern: content.now === undefined ? last : parsePattern(content.now).pattern };
}
