// One state of the work, as undo sees it. Patterns share their memory, so many of these cost little.
import type { Problem } from "../../../core/errors.ts";
import { type Bounds, gridBounds, type Pattern } from "../../../life/index.ts";
import { briefly } from "../figures.ts";

export type PasteMode = "or" | "copy" | "xor";

/** Cells that are being pasted, moved or turned. They hover over the pattern, and harm nothing until they are placed. */
export interface Floating {
  /** In place, but under the rule without its grid, so that they may overhang the edge. */
  readonly cells: Pattern;
  readonly mode: PasteMode;
  /** What cancelling goes back to. */
  readonly before: Draft;
}

export interface Draft {
  /** Whether it could be opened again: a bundled pattern or an empty board, at most run and never edited. */
  readonly isSample: boolean;
  readonly pattern: Pattern;
  /** The pattern at each generation where it was opened or edited, oldest first. Any other follows from these. */
  readonly anchors: readonly Pattern[];
  readonly selection?: Bounds | undefined;
  readonly floating?: Floating | undefined;
  /** What the change that made this draft left behind. The session reports it, and takes it off. */
  readonly warning?: Problem | undefined;
}

export function newDraft(pattern: Pattern): Draft {
  return { isSample: false, pattern, anchors: [pattern] };
}

export function edited(draft: Draft, pattern: Pattern): Draft {
  const earlier = draft.anchors.filter(({ generation }) => generation < pattern.generation);
  return { ...draft, isSample: false, pattern, anchors: [...earlier, pattern] };
}

export function startOf(draft: Draft): Pattern {
  return draft.anchors[0] ?? draft.pattern;
}

/** Whether the pattern came from running, so that it could be made again. */
export function isDerived(draft: Draft): boolean {
  return draft.pattern !== draft.anchors.at(-1);
}

/** The latest known state at or before a generation. `others` are drafts whose patterns may be a closer start. */
export function rewound(draft: Draft, generation: bigint, others: readonly Draft[] = []): Draft {
  const anchors = draft.anchors.filter((anchor, index) => index === 0 || anchor.generation <= generation);
  let pattern = anchors.at(-1) ?? draft.pattern;
  for (const other of others) {
    const isCloser = other.pattern.generation > pattern.generation && other.pattern.generation <= generation;
    if (isCloser && other.anchors.at(-1) === anchors.at(-1)) pattern = other.pattern;
  }
  return { ...draft, pattern, anchors, warning: warningOfDropped(draft.anchors, anchors.length) ?? draft.warning };
}

function warningOfDropped(anchors: readonly Pattern[], kept: number): Problem | undefined {
  const [last, next, latest] = [anchors[kept - 1], anchors[kept], anchors.at(-1)];
  if (!last || !next) return undefined;
  const rule = last.rule.name === latest?.rule.name ? "" : `, and the rule is ${last.rule.name} again`;
  const message = `Your changes from generation ${briefly(next.generation)} on are left behind${rule}. Undo brings them back.`;
  return { code: "edits-left-behind", message };
}

/** The cells of the pattern's grid, if that is bounded. */
export function edgeOf({ rule }: Pattern): Bounds | undefined {
  return rule.grid && gridBounds(rule.grid);
}
