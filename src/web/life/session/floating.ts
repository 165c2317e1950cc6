// Lifting, pasting, moving, turning and placing a selection.
import { limitError, type Problem } from "../../../core/errors.ts";
import { type Bounds, Pattern, type Turn } from "../../../life/index.ts";
import { briefly } from "../figures.ts";
import { boundsAround, boundsBetween, type Cell, middleOf, shifted, sidesOf } from "../shapes.ts";
import { type Draft, edgeOf, edited, type PasteMode } from "./draft.ts";
import { withoutGrid } from "./rules.ts";

const MOST_XOR_CELLS = 1_000_000;

const TURNED_CELL: Readonly<Record<Turn, (cell: Cell) => Cell>> = {
  clockwise: ({ x, y }) => ({ x: -y, y: x }),
  anticlockwise: ({ x, y }) => ({ x: y, y: -x }),
  "flip-x": ({ x, y }) => ({ x: -x, y }),
  "flip-y": ({ x, y }) => ({ x, y: -y }),
};

/** The selected cells alone, free of the grid and of the pattern's name. */
export function selectedCells({ pattern, selection, floating }: Draft): Pattern | undefined {
  if (floating) return floating.cells;
  return selection && Pattern.empty(withoutGrid(pattern.rule)).pasted(pattern.cropped(selection));
}

/**
 * Floats `cells`, which are under the pattern's rule without its grid, with their middle on a cell. Triangles go a cell
 * further if they would otherwise turn over; `downParity` is that of the rule that they came under.
 */
export function pasted(draft: Draft, cells: Pattern, middle: Cell, downParity = 0): Draft {
  const before = placed(draft);
  if (!cells.bounds) return before;
  const from = middleOf(cells.bounds);
  const floating = { cells, mode: "or", before: { ...before, warning: undefined } } as const;
  const [dx, dy] = [middle.x - from.x, middle.y - from.y];
  const { rule } = before.pattern;
  const further = rule.tiling === "triangular" ? (dx + dy + BigInt(downParity + rule.downParity)) & 1n : 0n;
  return nudged({ ...before, selection: cells.bounds, floating }, dx + further, dy);
}

export function lifted(draft: Draft): Draft {
  const cells = selectedCells(draft);
  if (draft.floating || !draft.selection || !cells) return draft;
  return { ...edited(draft, draft.pattern.cleared(draft.selection)), floating: { cells, mode: "or", before: draft } };
}

export function nudged(draft: Draft, dx: bigint, dy: bigint): Draft {
  return reshaped(draft, (cells, selection) => [cells.moved(dx, dy), shifted(selection, dx, dy)]);
}

/** Turns the selection about its middle. Four quarter turns, or a turn and its opposite, put it back exactly. */
export function turned(draft: Draft, turn: Turn): Draft {
  return reshaped(draft, (cells, { left, top, right, bottom }) => {
    const spun = boundsBetween(TURNED_CELL[turn]({ x: left, y: top }), TURNED_CELL[turn]({ x: right, y: bottom }));
    const { width, height } = sidesOf(spun);
    const target = boundsAround(middleOf({ left, top, right, bottom }), width, height);
    return [cells.turned(turn).moved(target.left - spun.left, target.top - spun.top), target];
  });
}

function reshaped(draft: Draft, reshape: (cells: Pattern, selection: Bounds) => [Pattern, Bounds]): Draft {
  const held = lifted(draft);
  if (!held.floating || !held.selection) return draft;
  const [cells, selection] = reshape(held.floating.cells, held.selection);
  return { ...held, selection, floating: { ...held.floating, cells } };
}

export function withMode(draft: Draft, mode: PasteMode): Draft {
  if (!draft.floating) return draft;
  if (mode === "xor" && draft.floating.cells.population > MOST_XOR_CELLS) {
    throw limitError("A paste by XOR", MOST_XOR_CELLS, "cells");
  }
  return { ...draft, floating: { ...draft.floating, mode } };
}

/** Sets floating cells down. Those beyond a bounded grid's edge are left out, with a warning. */
export function placed(draft: Draft): Draft {
  const { pattern, selection, floating } = draft;
  if (!floating || !selection) return draft;
  const edge = edgeOf(pattern);
  const cells = edge ? floating.cells.cropped(edge) : floating.cells;
  const ground = floating.mode === "copy" ? pattern.cleared(selection) : pattern;
  const result = floating.mode === "xor" ? ground.withCells(exclusiveOr(ground, cells)) : ground.pasted(cells);
  const warning = warningOfLost(floating.cells.population - cells.population);
  return { ...edited(draft, result), floating: undefined, warning };
}

function warningOfLost(count: bigint): Problem | undefined {
  if (count === 0n) return undefined;
  const cells =
    count === 1n
      ? "1 cell was beyond the grid's edge, and is"
      : `${briefly(count)} cells were beyond the grid's edge, and are`;
  return { code: "cells-off-grid", message: `${cells} left out. Undo picks them up again.` };
}

/** As in Golly, states combine bit by bit, and a result that the rule lacks leaves the cell as it was. */
function* exclusiveOr(ground: Pattern, cells: Pattern): Iterable<[bigint, bigint, number]> {
  const list = cells.cellsIn();
  for (const [index, state] of list.states.entries()) {
    const [x, y] = [list.left + BigInt(list.x[index] ?? 0), list.top + BigInt(list.y[index] ?? 0)];
    const result = ground.getCell(x, y) ^ state;
    if (result < ground.rule.states) yield [x, y, result];
  }
}
