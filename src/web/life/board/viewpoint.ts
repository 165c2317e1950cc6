import { signal } from "@preact/signals";
import type { Bounds } from "../../../life/index.ts";
import type { CellShape } from "../../../render/life/tiling.ts";
import type { Cell } from "../shapes.ts";
import {
  blockOf,
  type Camera,
  cellAt,
  cornersOn,
  fitted,
  HOME,
  type Point,
  panned,
  type Size,
  zoomed,
} from "./camera.ts";
import type { Drag, GestureListener } from "./gestures.ts";

/** The size of a board that is not on the page. */
export const NO_BOARD: Size = { width: 0, height: 0 };

/** While it follows a pattern, the view zooms out this many more doublings, so that it need not move in each generation. */
const ROOM_TO_GROW = 0.4;

/** Where one board looks, and the ways to move it. It knows nothing of the pattern or of the rest of the app. */
export class Viewpoint {
  readonly camera = signal<Camera>(HOME);
  readonly size = signal<Size>(NO_BOARD);
  readonly isFollowing = signal(false);
  /** Where the mouse is, while it is over the board. */
  readonly pointer = signal<Point | undefined>(undefined);
  /** The strips along the right and the bottom that controls lie over. Fitting keeps a pattern out of them. */
  covered: Size = NO_BOARD;
  /** What to fit as soon as the board has a size. */
  #awaitingSize: { readonly bounds: Bounds | null } | undefined;

  resize(size: Size): void {
    this.size.value = size;
    if (this.#awaitingSize) this.fit(this.#awaitingSize.bounds);
  }

  /** Draws the cells as a rule's tiling has them. */
  useShape({ tiling, downParity }: CellShape): void {
    const { shape } = this.camera.value;
    if (shape?.tiling !== tiling || shape.downParity !== downParity)
      this.camera.value = { ...this.camera.value, shape: { tiling, downParity } };
  }

  pan(right: number, down: number): void {
    this.isFollowing.value = false;
    this.camera.value = panned(this.camera.value, right, down);
  }

  zoom(doublings: number, anchor?: Point): void {
    this.isFollowing.value = false;
    this.camera.value = zoomed(this.camera.value, doublings, anchor);
  }

  fit(bounds: Bounds | null): void {
    const { width, height } = this.size.value;
    const clear = { width: width - this.covered.width, height: height - this.covered.height };
    const centred = fitted(bounds, clear, this.camera.value.shape);
    // The pattern stays in the middle, unless its far corner would then be covered.
    const corners = bounds ? cornersOn(centred, bounds) : [];
    const right = Math.max(...corners.map(({ x }) => x)) + width / 2 - clear.width;
    const down = Math.max(...corners.map(({ y }) => y)) + height / 2 - clear.height;
    this.camera.value = bounds ? panned(centred, Math.max(0, right), Math.max(0, down)) : centred;
    this.#awaitingSize = this.size.value === NO_BOARD ? { bounds } : undefined;
  }

  /** While following, fits a pattern that has left the view. */
  follow(bounds: Bounds | null): void {
    if (!this.isFollowing.value || !bounds || this.shows(bounds)) return;
    this.fit(bounds);
    this.camera.value = zoomed(this.camera.value, -ROOM_TO_GROW);
  }

  shows(bounds: Bounds): boolean {
    const { width, height } = this.size.value;
    return cornersOn(this.camera.value, bounds).every(
      ({ x, y }) => Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2,
    );
  }

  cellAt(point: Point): Cell {
    return cellAt(this.camera.value, point);
  }

  get hoveredCell(): Cell | undefined {
    return this.pointer.value && this.cellAt(this.pointer.value);
  }

  get middleCell(): Cell {
    return this.cellAt({ x: 0, y: 0 });
  }

  /** How many cells the smallest visible move covers. */
  get visibleStep(): bigint {
    return 1n << BigInt(blockOf(this.camera.value).scale);
  }

  /** A drag that moves the board with the hand. */
  panning(from: Point): Drag {
    let last = from;
    const move = (to: Point): void => {
      this.pan(last.x - to.x, last.y - to.y);
      last = to;
    };
    return { move, end() {} };
  }

  /** What gestures do on a board that is only looked at. One with tools has its own `drag`. */
  get gestures(): GestureListener {
    return {
      drag: (from) => this.panning(from),
      pan: (right, down) => this.pan(-right, -down),
      pinch: (doublings, anchor) => this.zoom(doublings, anchor),
      // Close up, where there are sizes between the doublings, a notch is a finer step.
      wheel: (notches, anchor) => this.zoom(this.camera.value.zoom > 1 ? notches / 2 : notches, anchor),
      hover: (at) => {
        this.pointer.value = at;
      },
    };
  }
}
