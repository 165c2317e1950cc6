// The arrow keys do whatever a drag would: carry floating cells, move a cursor that draws and selects, or pan.
import { boundsBetween, type Cell } from "../shapes.ts";
import type { BoardState } from "../state.ts";
import { blockOf } from "./camera.ts";
import { canDraw } from "./tools.ts";

type Direction = readonly [right: number, down: number];

export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SHIFTED_STEPS = 8;
const PAN_SHARE = 1 / 16;

export function pressArrow(board: BoardState, [right, down]: Direction, isShifted: boolean): void {
  const { view } = board;
  const steps = isShifted ? SHIFTED_STEPS : 1;
  if (board.status.value?.pasteMode) {
    const length = BigInt(steps) * view.visibleStep;
    board.tell("edit", { kind: "nudge", dx: BigInt(right) * length, dy: BigInt(down) * length });
  } else if (board.tool.value === "move") {
    const length = Math.round(Math.min(view.size.value.width, view.size.value.height) * PAN_SHARE) * steps;
    view.pan(right * length, down * length);
  } else {
    moveCursor(board, [right, down], isShifted);
  }
}

function moveCursor(board: BoardState, [right, down]: Direction, isShifted: boolean): void {
  const { view } = board;
  const from = shownCursor(board);
  const to = { x: from.x + BigInt(right) * view.visibleStep, y: from.y + BigInt(down) * view.visibleStep };
  const { pixels } = blockOf(view.camera.value);
  board.cursor.value = to;
  if (!view.shows(boundsBetween(to, to))) view.pan(right * pixels * 2, down * pixels * 2);
  board.corner = isShifted ? (board.corner ?? from) : undefined;
  if (!board.corner) return;
  if (board.tool.value === "select") board.tell("select", boundsBetween(board.corner, to));
  else if (canDraw(view)) board.tell("edit", { kind: "draw", cells: [from, to], state: board.drawingState.value });
}

/** The cursor starts, and starts again when it has been left behind, in the middle of the board. */
function shownCursor(board: BoardState): Cell {
  const { cursor, view } = board;
  if (cursor.value && view.shows(boundsBetween(cursor.value, cursor.value))) return cursor.value;
  board.corner = undefined;
  cursor.value = view.middleCell;
  return cursor.value;
}

export function toggleAtCursor(board: BoardState): void {
  if (!canDraw(board.view)) return;
  board.tool.value = "draw";
  board.tell("beginStroke", shownCursor(board), board.drawingState.value);
  board.tell("endStroke");
}
