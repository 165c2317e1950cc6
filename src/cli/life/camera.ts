import type { Bounds, Viewport } from "../../life/index.ts";

/** At this zoom a cell is eight pixels wide. */
const CLOSEST = -3;
const FURTHEST = 3300;

export interface ScreenSize {
  readonly width: number;
  readonly height: number;
}

/** Where the terminal looks: the cell at its centre, and a zoom at which a pixel is 2^zoom cells wide. */
export class Camera {
  x = 0n;
  y = 0n;
  zoom = 0;
  /** Whether it keeps the whole pattern in view. Moving it by hand stops that. */
  follows = true;

  /** Moves by an eighth of the screen for each unit. */
  pan(across: number, down: number, { width, height }: ScreenSize): void {
    this.x += BigInt(across) * (this.#cellsIn(width >> 3) || 1n);
    this.y += BigInt(down) * (this.#cellsIn(height >> 3) || 1n);
    this.follows = false;
  }

  zoomBy(steps: number): void {
    this.zoom = Math.min(FURTHEST, Math.max(CLOSEST, this.zoom + steps));
    this.follows = false;
  }

  /** Shows all of the bounds, as large as it can up to two pixels a cell. */
  fit(bounds: Bounds | null, screen: ScreenSize): void {
    this.follows = true;
    this.zoom = -1;
    if (bounds) this.#takeIn(bounds, screen);
  }

  /** Moves only when the pattern leaves the view, and never zooms in, so that the picture holds still. */
  follow(bounds: Bounds | null, screen: ScreenSize): void {
    if (this.follows && bounds && !this.#shows(bounds, screen)) this.#takeIn(bounds, screen);
  }

  /** A state for each pixel of the screen. */
  look(scene: { viewport(viewport: Viewport): Uint8Array }, { width, height }: ScreenSize): Uint8Array {
    const { left, top } = this.#view({ width, height });
    if (this.zoom >= 0) return scene.viewport({ left, top, width, height, scale: this.zoom });
    const shift = -this.zoom;
    const across = (width >> shift) + 1;
    const cells = scene.viewport({ left, top, width: across, height: (height >> shift) + 1 });
    const cellAt = (pixel: number): number =>
      (Math.floor(pixel / width) >> shift) * across + ((pixel % width) >> shift);
    return new Uint8Array(width * height).map((_, pixel) => cells[cellAt(pixel)] ?? 0);
  }

  #takeIn(bounds: Bounds, screen: ScreenSize): void {
    this.x = (bounds.left + bounds.right + 1n) >> 1n;
    this.y = (bounds.top + bounds.bottom + 1n) >> 1n;
    const withMargin = { width: Math.ceil(screen.width * 0.85), height: Math.ceil(screen.height * 0.85) };
    while (this.zoom < FURTHEST && !this.#shows(bounds, withMargin)) this.zoom++;
  }

  #shows({ left, top, right, bottom }: Bounds, screen: ScreenSize): boolean {
    const view = this.#view(screen);
    return view.left <= left && view.top <= top && right <= view.right && bottom <= view.bottom;
  }

  #view({ width, height }: ScreenSize): Bounds {
    const [across, down] = [this.#cellsIn(width), this.#cellsIn(height)];
    const [left, top] = [this.x - across / 2n, this.y - down / 2n];
    return { left, top, right: left + across - 1n, bottom: top + down - 1n };
  }

  #cellsIn(pixels: number): bigint {
    return BigInt(pixels) << BigInt(this.zoom);
  }
}
