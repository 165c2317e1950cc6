import type { Coordinate } from "./coordinate.ts";
import { side, whole, wrapped } from "./whole.ts";

export type Offset3D = readonly [dx: number, dy: number, dz: number];

/** @internal */
export interface Lattice {
  readonly neighbours: readonly Offset3D[];
  /** The side of a cube whose opposite faces join, or 0 for endless space. */
  readonly size: number;
}

/** The 26 cells around the origin. */
export function cubeOffsets(): Offset3D[] {
  const steps = [-1, 0, 1];
  const cube = steps.flatMap((dz) => steps.flatMap((dy) => steps.map((dx): Offset3D => [dx, dy, dz])));
  return cube.filter((offset) => offset.some((step) => step !== 0));
}

const CUBE = /* @__PURE__ */ cubeOffsets();

/** Within this distance of the origin a key is a small integer, which a map finds fastest. */
const NEAR = 2 ** 9;

/** A place in space. Its 26 neighbours come plane by plane, in reading order. */
export class Point3D implements Coordinate<Point3D> {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly key: string | number;
  readonly #lattice: Lattice;

  private constructor(x: number, y: number, z: number, lattice: Lattice) {
    this.x = wrapped(x, lattice.size);
    this.y = wrapped(y, lattice.size);
    this.z = wrapped(z, lattice.size);
    const isNear = Math.max(Math.abs(this.x), Math.abs(this.y), Math.abs(this.z)) < NEAR;
    this.key = isNear ? 2 * NEAR * (2 * NEAR * this.z + this.y) + this.x : `${this.x},${this.y},${this.z}`;
    this.#lattice = lattice;
  }

  static at(x: number, y: number, z: number): Point3D {
    return Point3D.on({ neighbours: CUBE, size: 0 }, x, y, z);
  }

  /** A place in a cube whose opposite faces join, so that each coordinate runs from 0 to size - 1. */
  static onTorus(x: number, y: number, z: number, size: number): Point3D {
    return Point3D.on({ neighbours: CUBE, size: side("The size", size) }, x, y, z);
  }

  /** @internal */
  static on(lattice: Lattice, x: number, y: number, z: number): Point3D {
    return new Point3D(whole("x", x), whole("y", y), whole("z", z), lattice);
  }

  eachNeighbour(visit: (neighbour: Point3D) => void): this {
    for (const [dx, dy, dz] of this.#lattice.neighbours) {
      visit(new Point3D(this.x + dx, this.y + dy, this.z + dz, this.#lattice));
    }
    return this;
  }
}
