// Moving the camera.
import type { Bounds } from "../../../life/index.ts";
import { readItem, writeItem } from "../../kit/storage/web-storage.ts";
import { preferences } from "../documents.ts";
import type { BoardState } from "../state.ts";

const CAMERA_KEY = "parlour.life.tab";
const CAMERA_VERSION = 1;

export function fitPattern({ view, reading }: BoardState): void {
  view.fit(reading.value?.bounds ?? null);
}

/** Shows a pattern that has just been opened, with all of its grid if that is bounded both ways. */
export function present({ view, status }: BoardState, bounds: Bounds | null): void {
  const grid = status.value?.rule.grid;
  view.isFollowing.value = false;
  view.fit((grid?.width && grid.height && status.value?.edge) || bounds);
}

export function toggleFollowing(board: BoardState): void {
  const { isFollowing } = board.view;
  isFollowing.value = !isFollowing.value;
  if (isFollowing.value) fitPattern(board);
}

export function toggleLines(): void {
  preferences.value = { ...preferences.value, showsLines: !preferences.value.showsLines };
}

/** So that a reload of this tab looks at the same place. */
export function rememberCamera({ view }: BoardState, work: string | undefined): void {
  const { x, y, zoom } = view.camera.value;
  const text = JSON.stringify({ version: CAMERA_VERSION, work, x: String(x), y: String(y), zoom });
  writeItem(CAMERA_KEY, text, "sessionStorage");
}

/** Says whether this tab had a camera for the work. */
export function recallCamera({ view }: BoardState, wanted: string | undefined): boolean {
  try {
    const { version, work, x, y, zoom } = JSON.parse(readItem(CAMERA_KEY, "sessionStorage") ?? "");
    if (version !== CAMERA_VERSION || work !== wanted || !Number.isFinite(zoom)) return false;
    view.camera.value = { ...view.camera.value, x: BigInt(x), y: BigInt(y), zoom };
    return true;
  } catch {
    return false;
  }
}
