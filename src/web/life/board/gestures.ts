// Turns pointer and wheel events into drags, pinches and zooms. It knows nothing of cells.
import type { Point } from "./camera.ts";

export interface Drag {
  move(to: Point): void;
  end(): void;
}

export interface GestureListener {
  /** `wantsPan` is for a button other than the main one. */
  drag(from: Point, wantsPan: boolean): Drag;
  /** Moves the board with the hand. */
  pan(right: number, down: number): void;
  pinch(doublings: number, anchor: Point): void;
  wheel(notches: number, anchor: Point): void;
  hover(at: Point | undefined): void;
}

/** A finger that has moved less than this may be the start of a pinch, so it does not draw or pan yet. */
const TOUCH_SLOP = 6;
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

export class Gestures {
  readonly #element: HTMLElement;
  readonly #listener: GestureListener;
  readonly #pointers = new Map<number, Point>();
  #drag: Drag | undefined;
  #waitingTouch: Point | undefined;

  constructor(element: HTMLElement, listener: GestureListener, signal: AbortSignal) {
    this.#element = element;
    this.#listener = listener;
    element.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    element.addEventListener("pointermove", (event) => this.#move(event), { signal });
    element.addEventListener("pointerup", (event) => this.#up(event), { signal });
    element.addEventListener("pointercancel", (event) => this.#up(event), { signal });
    element.addEventListener("pointerleave", () => listener.hover(undefined), { signal });
    element.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  #down(event: PointerEvent): void {
    const at = this.#pointOf(event);
    this.#element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, at);
    this.#finish();
    if (this.#pointers.size > 1) return;
    if (event.pointerType === "touch") this.#waitingTouch = at;
    else this.#drag = this.#listener.drag(at, event.button !== 0);
  }

  #move(event: PointerEvent): void {
    const to = this.#pointOf(event);
    const from = this.#pointers.get(event.pointerId);
    if (event.pointerType !== "touch") this.#listener.hover(to);
    if (!from) return;
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.#pinch(other, from, to);
    if (this.#waitingTouch && distance(this.#waitingTouch, to) > TOUCH_SLOP) this.#beginTouch();
    this.#drag?.move(to);
  }

  #up(event: PointerEvent): void {
    if (event.type === "pointerup") this.#beginTouch();
    this.#pointers.delete(event.pointerId);
    this.#finish();
  }

  #beginTouch(): void {
    if (this.#waitingTouch) this.#drag = this.#listener.drag(this.#waitingTouch, false);
    this.#waitingTouch = undefined;
  }

  #finish(): void {
    this.#drag?.end();
    this.#drag = undefined;
    this.#waitingTouch = undefined;
  }

  #pinch(still: Point, from: Point, to: Point): void {
    this.#listener.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const between = { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 };
    this.#listener.pinch(Math.log2(Math.max(1, distance(still, to)) / Math.max(1, distance(still, from))), between);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH);
    // A pinch on a trackpad comes as a wheel with Ctrl held.
    if (event.ctrlKey) this.#listener.pinch(notches * Math.LOG2E, this.#pointOf(event));
    else this.#listener.wheel(notches, this.#pointOf(event));
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
