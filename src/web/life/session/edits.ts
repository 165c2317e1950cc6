// Every change that the user can make to a draft, as plain data that can cross to the worker.
import { limitError } from "../../../core/errors.ts";
import { Random } from "../../../core/random.ts";
import type { Bounds, Turn } from "../../../life/index.ts";
import { type Cell, contains, overlap, sidesOf } from "../shapes.ts";
import { type Draft, edgeOf, edited, type PasteMode, rewound, startOf } from "./draft.ts";
import { lifted, nudged, placed, turned, withMode } from "./floating.ts";

export interface Details {
  readonly name: string | undefined;
  readonly author: string | undefined;
  readonly comments: readonly string[];
}

export type Edit =
  | { readonly kind: "draw"; readonly cells: readonly Cell[]; readonly state: number }
  | { readonly kind: "fill"; readonly density: number; readonly state: number; readonly seed: number }
  | { readonly kind: "nudge"; readonly dx: bigint; readonly dy: bigint }
  | { readonly kind: "turn"; readonly turn: Turn }
  | { readonly kind: "paste-mode"; readonly mode: PasteMode }
  | { readonly kind: "describe"; readonly details: Details }
  | { readonly kind: "lift" | "place" | "cancel" | "clear" | "crop" | "rewind" };

/** What the history calls each. */
export const EDIT_LABELS: Readonly<Record<Edit["kind"], string>> = {
  draw: "Draw",
  fill: "Fill at random",
  nudge: "Move cells",
  turn: "Turn or flip",
  "paste-mode": "Change the paste mode",
  describe: "Change the name or comments",
  lift: "Pick up cells",
  place: "Place cells",
  cancel: "Cancel placing",
  clear: "Clear",
  crop: "Clear outside",
  rewind: "Rewind",
};

const MOST_FILLED_CELLS = 2048 ** 2;

export function applyEdit(draft: Draft, edit: Edit): Draft {
  switch (edit.kind) {
    case "draw":
      return drawn(placed(draft), edit.cells, edit.state);
    case "fill":
      return filled(placed(draft), edit.density, edit.state, Random.seeded(edit.seed));
    case "nudge":
      return nudged(draft, edit.dx, edit.dy);
    case "turn":
      return turned(draft, edit.turn);
    case "paste-mode":
      return withMode(draft, edit.mode);
    case "describe":
      return described(placed(draft), edit.details);
    case "lift":
      return lifted(draft);
    case "place":
      return placed(draft);
    case "cancel":
      return draft.floating?.before ?? draft;
    case "clear":
      return cleared(draft);
    case "crop":
      return cropped(placed(draft));
    case "rewind":
      return rewound(placed(draft), startOf(draft).generation);
  }
}

function drawn(draft: Draft, cells: readonly Cell[], state: number): Draft {
  const { pattern } = draft;
  const edge = edgeOf(pattern);
  const onGrid = cells.filter((cell) => !edge || contains(edge, cell));
  return onGrid.length === 0 ? draft : edited(draft, pattern.withCells(onGrid.map(({ x, y }) => [x, y, state])));
}

function cleared(draft: Draft): Draft {
  if (draft.floating) return { ...draft, floating: undefined };
  return draft.selection ? edited(draft, draft.pattern.cleared(draft.selection)) : draft;
}

function cropped(draft: Draft): Draft {
  return draft.selection ? edited(draft, draft.pattern.cropped(draft.selection)) : draft;
}

/** A name belongs to the work at every generation. */
function described(draft: Draft, details: Details): Draft {
  const anchors = draft.anchors.map((anchor) => anchor.with(details));
  const pattern = anchors[draft.anchors.indexOf(draft.pattern)] ?? draft.pattern.with(details);
  return { ...draft, isSample: false, pattern, anchors };
}

function filled(draft: Draft, density: number, state: number, random: Random): Draft {
  const { pattern, selection } = draft;
  if (!selection) return draft;
  const area = overlap(selection, edgeOf(pattern) ?? selection);
  const { width, height } = sidesOf(area);
  if (width <= 0n || height <= 0n) return draft;
  if (width * height > MOST_FILLED_CELLS) throw limitError("A random fill", MOST_FILLED_CELLS, "cells");
  return edited(draft, pattern.cleared(area).withCells(soup(area, density, state, random)));
}

function* soup(area: Bounds, density: number, state: number, random: Random): Iterable<[bigint, bigint, number]> {
  for (let y = area.top; y <= area.bottom; y++) {
    for (let x = area.left; x <= area.right; x++) {
      if (random.fraction() < density) yield [x, y, state];
    }
  }
}
