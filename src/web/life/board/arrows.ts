// The arrow keys do whatever a drag would: carry floating cells, move a cursor that draws and selects, or pan.
import { isInView, middleCell, pan, visibleStep } from "../actions/looking.ts";
import { boundsBetween, type Cell } from "../shapes.ts";
import { boardSize, camera, cursor, drawingState, status, tell, tool } from "../state.ts";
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

/** The corner that stays put while Shift stretches a selection. */
let corner: Cell | undefined;

export function pressArrow([right, down]: Direction, isShifted: boolean): void {
  const steps = isShifted ? SHIFTED_STEPS : 1;
  if (status.value?.pasteMode) {
    tell("edit", {
      kind: "nudge",
      dx: BigInt(right * steps) * visibleStep(),
      dy: BigInt(down * steps) * visibleStep(),
    });
  } else if (tool.value === "move") {
    const length = Math.round(Math.min(boardSize.value.width, boardSize.value.height) * PAN_SHARE) * steps;
    pan(right * length, down * length);
  } else {
    moveCursor([right, down], isShifted);
  }
}

function moveCursor([right, down]: Direction, isShifted: boolean): void {
  const from = shownCursor();
  const to = { x: from.x + BigInt(right) * visibleStep(), y: from.y + BigInt(down) * visibleStep() };
  const { pixels } = blockOf(camera.value);
  cursor.value = to;
  if (!isInView(boundsBetween(to, to))) pan(right * pixels * 2, down * pixels * 2);
  corner = isShifted ? (corner ?? from) : undefined;
  if (corner && tool.value === "select") tell("select", boundsBetween(corner, to));
  else if (corner && canDraw()) tell("edit", { kind: "draw", cells: [from, to], state: drawingState.value });
}

/** The cursor starts, and starts again when it has been left behind, in the middle of the board. */
function shownCursor(): Cell {
  if (cursor.value && isInView(boundsBetween(cursor.value, cursor.value))) return cursor.value;
  corner = undefined;
  cursor.value = middleCell();
  return cursor.value;
}

export function toggleAtCursor(): void {
  if (!canDraw()) return;
  tool.value = "draw";
  tell("beginStroke", shownCursor(), drawingState.value);
  tell("endStroke");
}
