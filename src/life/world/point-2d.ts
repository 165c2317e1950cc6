import type { Coordinate } from "./coordinate.ts";
import { type Edges, edgesOf } from "./edges.ts";
import { side, whole, wrapped } from "./whole.ts";

/** @internal */
export interface Surface {
  /** How far the square of neighbours reaches. */
  readonly range: number;
  /** For triangles: the value of (x + y) mod 2 at which the rows of neighbours come from the bottom up. */
  readonly mirroredAt?: number | undefined;
  readonly edges?: Edges | undefined;
}

const OPEN_PLANE: Surface = { range: 1 };

/** Within this distance of the origin a key is a small integer, which a map finds fastest. */
const NEAR = 2 ** 14;

/** A place on a square grid, with y growing downwards. Its eight neighbours come in reading order. */
export class Point2D implements Coordinate<Point2D> {
  readonly x: number;
  readonly y: number;
  readonly key: string | number;
  readonly #surface: Surface;

  private constructor(x: number, y: number, surface: Surface) {
    this.x = x;
    this.y = y;
    this.key = Math.abs(x) < NEAR && Math.abs(y) < NEAR ? 2 * NEAR * y + x : `${x},${y}`;
    this.#surface = surface;
  }

  static at(x: number, y: number): Point2D {
    return new Point2D(whole("x", x), whole("y", y), OPEN_PLANE);
  }

  /** A place on a grid whose opposite edges join, and whose top-left cell is (0, 0). */
  static onTorus(x: number, y: number, width: number, height: number): Point2D {
    const size = { width: side("The width", width), height: side("The height", height) };
    const edges = edgesOf({ shape: "torus", ...size, shiftX: 0, shiftY: 0 });
    return new Point2D(wrapped(whole("x", x), width), wrapped(whole("y", y), height), { range: 1, edges });
  }

  /** @internal */
  static on(surface: Surface, x: number, y: number): Point2D {
    return new Point2D(x, y, surface);
  }

  eachNeighbour(visit: (neighbour: Point2D | undefined) => void): this {
    const { range, mirroredAt } = this.#surface;
    const down = Math.abs((this.x + this.y) % 2) === mirroredAt ? -1 : 1;
    for (let dy = -range; dy <= range; dy++) {
      for (let dx = -range; dx <= range; dx++) {
        if (dx !== 0 || dy !== 0) visit(this.#neighbourAt(this.x + dx, this.y + down * dy));
      }
    }
    return this;
  }

  #neighbourAt(x: number, y: number): Point2D | undefined {
    const { edges } = this.#surface;
    if (!edges) return new Point2D(x, y, this.#surface);
    const inside = edges(x, y);
    return inside && new Point2D(inside[0], inside[1], this.#surface);
  }
}
