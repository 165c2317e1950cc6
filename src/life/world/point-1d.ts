import type { Coordinate } from "./coordinate.ts";
import { side, whole, wrapped } from "./whole.ts";

/** A place on a line. Its neighbours are the left one, then the right. */
export class Point1D implements Coordinate<Point1D> {
  readonly x: number;
  readonly key: number;
  readonly #length: number;

  private constructor(x: number, length: number) {
    this.x = wrapped(x, length);
    this.key = this.x;
    this.#length = length;
  }

  static at(x: number): Point1D {
    return new Point1D(whole("x", x), 0);
  }

  /** A place on a line whose ends join, so that x runs from 0 to length - 1. */
  static onRing(x: number, length: number): Point1D {
    return new Point1D(whole("x", x), side("The length", length));
  }

  eachNeighbour(visit: (neighbour: Point1D) => void): this {
    visit(new Point1D(this.x - 1, this.#length));
    visit(new Point1D(this.x + 1, this.#length));
    return this;
  }
}
