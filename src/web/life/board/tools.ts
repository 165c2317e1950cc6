// What a drag does with each tool.
import { notify } from "../../kit/toasts.tsx";
import { boundsBetween, type Cell, contains, lineBetween } from "../shapes.ts";
import type { BoardState } from "../state.ts";
import type { Point } from "./camera.ts";
import type { Drag } from "./gestures.ts";
import type { Viewpoint } from "./viewpoint.ts";

export function beginDrag(board: BoardState, from: Point, wantsPan: boolean): Drag {
  const { view, tool } = board;
  const cell = view.cellAt(from);
  board.cursor.value = undefined;
  if (wantsPan) return view.panning(from);
  if (canGrab(board, cell)) return carrying(board, cell);
  if (tool.value === "select") return selecting(board, cell);
  return tool.value === "draw" && canDraw(view) ? drawing(board, cell) : view.panning(from);
}

export function canGrab({ status, tool }: BoardState, cell: Cell): boolean {
  const selection = status.value?.selection;
  const isHandy = tool.value === "select" || status.value?.pasteMode !== undefined;
  return isHandy && selection !== undefined && contains(selection, cell);
}

export function canDraw(view: Viewpoint): boolean {
  const showsCells = view.visibleStep === 1n;
  if (!showsCells) notify("Zoom in until single cells show, then draw.");
  return showsCells;
}

/** A drag that is told only of moves into another cell. */
function cellByCell(view: Viewpoint, first: Cell, move: (from: Cell, to: Cell) => void, end: () => void): Drag {
  let last = first;
  return {
    move(point) {
      const cell = view.cellAt(point);
      if (cell.x !== last.x || cell.y !== last.y) move(last, cell);
      last = cell;
    },
    end,
  };
}

function drawing(board: BoardState, first: Cell): Drag {
  const { view } = board;
  const camera = view.camera.value;
  board.tell("beginStroke", first, board.drawingState.value);
  // If the wheel turns in mid-stroke, the next cell can be any distance away.
  const extend = (from: Cell, to: Cell): void => {
    if (view.camera.value === camera) board.tell("extendStroke", lineBetween(from, to));
  };
  return cellByCell(view, first, extend, () => board.tell("endStroke"));
}

function selecting(board: BoardState, first: Cell): Drag {
  const { marquee, status } = board;
  const stretch = (_from: Cell, to: Cell): void => {
    marquee.value = boundsBetween(first, to);
  };
  return cellByCell(board.view, first, stretch, () => {
    // A click only sets floating cells down, or clears the selection.
    board.tell("select", marquee.value);
    if (status.value && marquee.value) status.value = { ...status.value, selection: marquee.value };
    marquee.value = undefined;
  });
}

function carrying(board: BoardState, first: Cell): Drag {
  let hasMoved = false;
  const carry = (from: Cell, to: Cell): void => {
    board.tell("edit", { kind: "nudge", dx: to.x - from.x, dy: to.y - from.y }, hasMoved);
    hasMoved = true;
  };
  return cellByCell(board.view, first, carry, () => {});
}
