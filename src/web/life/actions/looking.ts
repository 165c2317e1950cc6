// Moving the camera.
import type { Bounds } from "../../../life/index.ts";
import { blockOf, cellAt, fitted, type Point, panned, zoomed } from "../board/camera.ts";
import { boundsBetween, type Cell, contains } from "../shapes.ts";
import { boardSize, camera, isFollowing, NO_BOARD, pointer, preferences, reading, status } from "../state.ts";

/** Following leaves this many doublings of room to grow into, so that the view does not creep with each generation. */
const ROOM_TO_GROW = 0.4;

export function pan(right: number, down: number): void {
  isFollowing.value = false;
  camera.value = panned(camera.value, right, down);
}

export function zoom(doublings: number, anchor?: Point): void {
  isFollowing.value = false;
  camera.value = zoomed(camera.value, doublings, anchor);
}

export function fitView(bounds: Bounds | null = reading.value?.bounds ?? null): void {
  camera.value = fitted(bounds, boardSize.value);
  if (boardSize.value !== NO_BOARD) return;
  const stopWaiting = boardSize.subscribe(() => {
    stopWaiting();
    fitView(bounds);
  });
}

/** Shows a pattern that has just been opened, with all of its grid if that is bounded both ways. */
export function present(bounds: Bounds | null): void {
  const grid = status.value?.rule.grid;
  fitView(grid?.width && grid.height ? status.value?.edge : bounds);
}

export function isInView({ left, top, right, bottom }: Bounds): boolean {
  const { width, height } = boardSize.value;
  const corner = (side: number): Cell => cellAt(camera.value, { x: (side * width) / 2, y: (side * height) / 2 });
  const view = boundsBetween(corner(-1), corner(1));
  return contains(view, { x: left, y: top }) && contains(view, { x: right, y: bottom });
}

export function follow(bounds: Bounds | null): void {
  if (isFollowing.value && bounds && !isInView(bounds))
    camera.value = zoomed(fitted(bounds, boardSize.value), -ROOM_TO_GROW);
}

export function toggleFollowing(): void {
  isFollowing.value = !isFollowing.value;
  if (isFollowing.value) fitView();
}

export function toggleLines(): void {
  const showsLines = !preferences.value.showsLines;
  preferences.update((others) => ({ ...others, showsLines }));
}

export function hoveredCell(): Cell | undefined {
  return pointer.value && cellAt(camera.value, pointer.value);
}

export function middleCell(): Cell {
  return cellAt(camera.value, { x: 0, y: 0 });
}

/** How many cells the smallest visible move covers. */
export function visibleStep(): bigint {
  return 1n << BigInt(blockOf(camera.value).scale);
}
