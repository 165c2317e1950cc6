// Patterns and drafts as text that needs nothing else to be opened.
import { type Pattern, parsePattern } from "../../../life/index.ts";
import { macrocellText } from "../../../render/life/page.ts";
import type { Work } from "../documents.ts";
import { type Draft, isDerived } from "./draft.ts";

/** One step shares most of its patterns with the next, so each is written or read only once. */
const texts = new WeakMap<Pattern, string>();

function textOf(pattern: Pattern): string {
  const text = texts.get(pattern) ?? macrocellText(pattern);
  texts.set(pattern, text);
  return text;
}

export function workOf(draft: Draft): Work {
  const { pattern, anchors, selection: box, floating } = draft;
  return {
    name: pattern.name ?? "Untitled",
    isSample: draft.isSample && !floating,
    anchors: anchors.map(textOf),
    now: isDerived(draft) ? textOf(pattern) : undefined,
    selection: box && [`${box.left}`, `${box.top}`, `${box.right}`, `${box.bottom}`],
    floating: floating && { cells: textOf(floating.cells), mode: floating.mode, before: workOf(floating.before) },
  };
}

/** `known` are patterns that need not be read again. */
export function draftOf(work: Work, known: readonly Pattern[] = []): Draft {
  const patternOf = (text: string): Pattern => {
    const pattern = known.find((other) => texts.get(other) === text) ?? parsePattern(text).pattern;
    texts.set(pattern, text);
    return pattern;
  };
  const { isSample, now, selection: box, floating } = work;
  const anchors = work.anchors.map(patternOf);
  const last = anchors.at(-1);
  return {
    isSample,
    anchors,
    pattern: now === undefined && last ? last : patternOf(now ?? ""),
    selection: box && { left: BigInt(box[0]), top: BigInt(box[1]), right: BigInt(box[2]), bottom: BigInt(box[3]) },
    floating: floating && {
      cells: patternOf(floating.cells),
      mode: floating.mode,
      before: draftOf(floating.before, [...known, ...anchors]),
    },
  };
}
