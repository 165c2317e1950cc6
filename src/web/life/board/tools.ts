// What a drag does with each tool.
import type { Bounds } from "../../../life/index.ts";
import { Observable } from "../../kit/observable.ts";
import { notify } from "../../kit/toasts.tsx";
import { pan } from "../actions/looking.ts";
import { boundsBetween, type Cell, contains, lineBetween } from "../shapes.ts";
import { camera, cursor, drawingState, status, tell, tool } from "../state.ts";
import { blockOf, cellAt, type Point } from "./camera.ts";
import type { Drag } from "./gestures.ts";

/** The selection while it is being dragged out, which shows without waiting for the worker. */
export const marquee = new Observable<Bounds | undefined>(undefined);

export function beginDrag(from: Point, wantsPan: boolean): Drag {
  const cell = cellAt(camera.value, from);
  cursor.value = undefined;
  if (wantsPan) return panning(from);
  if (canGrab(cell)) return carrying(cell);
  if (tool.value === "select") return selecting(cell);
  return tool.value === "draw" && canDraw() ? drawing(cell) : panning(from);
}

export function canGrab(cell: Cell): boolean {
  const selection = status.value?.selection;
  const isHandy = tool.value === "select" || status.value?.pasteMode !== undefined;
  return isHandy && selection !== undefined && contains(selection, cell);
}

export function canDraw(): boolean {
  const showsCells = blockOf(camera.value).scale === 0;
  if (!showsCells) notify("Zoom in until single cells show, then draw.");
  return showsCells;
}

function panning(from: Point): Drag {
  let last = from;
  return {
    move(to) {
      pan(last.x - to.x, last.y - to.y);
      last = to;
    },
    end() {},
  };
}

/** A drag that is told only of moves into another cell. */
function cellByCell(first: Cell, move: (from: Cell, to: Cell) => void, end: () => void): Drag {
  let last = first;
  return {
    move(point) {
      const cell = cellAt(camera.value, point);
      if (cell.x !== last.x || cell.y !== last.y) move(last, cell);
      last = cell;
    },
    end,
  };
}

function drawing(first: Cell): Drag {
  const view = camera.value;
  tell("beginStroke", first, drawingState.value);
  // If the wheel turns in mid-stroke, the next cell can be any distance away.
  const extend = (from: Cell, to: Cell): void => {
    if (camera.value === view) tell("extendStroke", lineBetween(from, to));
  };
  return cellByCell(first, extend, () => tell("endStroke"));
}

function selecting(first: Cell): Drag {
  const stretch = (_from: Cell, to: Cell): void => {
    marquee.value = boundsBetween(first, to);
  };
  return cellByCell(first, stretch, () => {
    // A click only sets floating cells down, or clears the selection.
    tell("select", marquee.value);
    if (status.value && marquee.value) status.value = { ...status.value, selection: marquee.value };
    marquee.value = undefined;
  });
}

function carrying(first: Cell): Drag {
  let step: "push" | "amend" = "push";
  const carry = (from: Cell, to: Cell): void => {
    tell("edit", { kind: "nudge", dx: to.x - from.x, dy: to.y - from.y }, step);
    step = "amend";
  };
  return cellByCell(first, carry, () => {});
}
