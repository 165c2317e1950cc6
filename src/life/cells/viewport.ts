import type { Cells } from "./cells.ts";
import { covering } from "./reframe.ts";
import { LEAF_LEVEL, LEAF_SIDE, type NodeStore } from "./store.ts";

/** Cells are placed to within 2^-8 of a pixel, which bounds the work along a pixel's edge at any scale. */
const SUBPIXEL_BITS = 8;

/** A state for each pixel, in reading order. A pixel covers 2^scale cells a side and shows one that is not 0. */
export function drawViewport(
  cells: Cells,
  left: bigint,
  top: bigint,
  width: number,
  height: number,
  scale: number,
): Uint8Array {
  const unitLevel = scale - SUBPIXEL_BITS > LEAF_LEVEL ? scale - SUBPIXEL_BITS : 0;
  const painter = new Painter(cells.store, width, height, unitLevel, 2 ** (scale - unitLevel));
  const level = Math.max(LEAF_LEVEL, scale + 32 - Math.clz32(Math.max(width, height)));
  const { quad, dx, dy } = covering(cells, left, top, level);
  const [x, y] = [-Number(dx >> BigInt(unitLevel)), -Number(dy >> BigInt(unitLevel))];
  const side = 2 ** (level - unitLevel);
  quad.forEach((node, quadrant) => {
    painter.paint(node, level, x + (quadrant & 1) * side, y + (quadrant >> 1) * side, side);
  });
  return painter.pixels;
}

/** Positions and sides are in units of 2^unitLevel cells, from the viewport's corner. */
class Painter {
  readonly pixels: Uint8Array;
  readonly #store: NodeStore;
  readonly #width: number;
  readonly #height: number;
  readonly #unitLevel: number;
  readonly #pixelSide: number;

  constructor(store: NodeStore, width: number, height: number, unitLevel: number, pixelSide: number) {
    this.pixels = new Uint8Array(width * height);
    this.#store = store;
    this.#width = width;
    this.#height = height;
    this.#unitLevel = unitLevel;
    this.#pixelSide = pixelSide;
  }

  paint(node: number, level: number, x: number, y: number, side: number): void {
    if (node === 0) return;
    const left = Math.floor(x / this.#pixelSide);
    const top = Math.floor(y / this.#pixelSide);
    const right = Math.floor((x + side - 1) / this.#pixelSide);
    const bottom = Math.floor((y + side - 1) / this.#pixelSide);
    if (right < 0 || bottom < 0 || left >= this.#width || top >= this.#height) return;
    if (right - left < 2 && bottom - top < 2 && this.#allDone(left, top, right, bottom)) return;

    if (level === this.#unitLevel || (left === right && top === bottom)) {
      this.pixels[top * this.#width + left] = this.#anyState(node, level);
    } else if (level === LEAF_LEVEL) {
      this.#paintLeaf(node, x, y);
    } else {
      const half = side / 2;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const child = this.#store.child(node, quadrant);
        this.paint(child, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half, half);
      }
    }
  }

  #allDone(left: number, top: number, right: number, bottom: number): boolean {
    return this.#done(left, top) && this.#done(right, top) && this.#done(left, bottom) && this.#done(right, bottom);
  }

  /** Whether a pixel is painted, or off the viewport. */
  #done(column: number, row: number): boolean {
    if (column < 0 || row < 0 || column >= this.#width || row >= this.#height) return true;
    return this.pixels[row * this.#width + column] !== 0;
  }

  #paintLeaf(leaf: number, x: number, y: number): void {
    const pixelSide = this.#pixelSide;
    for (let dy = 0; dy < LEAF_SIDE; dy++) {
      const row = Math.floor((y + dy) / pixelSide);
      let bits = this.#store.occupied(leaf, dy);
      while (bits !== 0) {
        const dx = 31 - Math.clz32(bits & -bits);
        const column = Math.floor((x + dx) / pixelSide);
        if (!this.#done(column, row)) this.pixels[row * this.#width + column] = this.#store.state(leaf, dx, dy);
        bits &= -1 << Math.min(LEAF_SIDE, (column + 1) * pixelSide - x);
      }
    }
  }

  #anyState(node: number, level: number): number {
    const store = this.#store;
    if (store.planes === 1) return 1;
    let leaf = node;
    for (let depth = level; depth > LEAF_LEVEL; depth--) {
      leaf = store.child(leaf, 0) || store.child(leaf, 1) || store.child(leaf, 2) || store.child(leaf, 3);
    }
    let y = 0;
    while (store.occupied(leaf, y) === 0) y++;
    return store.state(leaf, 31 - Math.clz32(store.occupied(leaf, y)), y);
  }
}
