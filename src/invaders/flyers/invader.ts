import type { Persistent, Tape } from "../../arcade/tape.ts";
import { overlaps, poseAt, type Sprite, type Surface } from "../shapes/sprite.ts";
import { MOTH, WALKER, WATCHER } from "../shapes/sprites.ts";
import { PITCH, type Point } from "./rack.ts";

interface Species {
  readonly poses: readonly Sprite[];
  readonly points: number;
}

export function speciesInRow(row: number): Species {
  if (row < 2) return { poses: MOTH, points: 10 };
  return row < 4 ? { poses: WALKER, points: 20 } : { poses: WATCHER, points: 30 };
}

/** The ground that invaders march over. */
export interface Ground {
  /** Wipes the block that an invader is redrawn in: its cell at (x, y), and the 8 rows above. */
  trample(x: number, y: number): void;
  light(sprite: Sprite, x: number, y: number): void;
}

const HIDDEN = -1;
/** Every invader's picture has this many blank columns on its left, which wipe its old image as it steps right. */
const MARGIN = 2;

/** One invader, where it was last drawn. Until the ripple reaches it, that is a step behind the fleet. */
export class Invader implements Persistent {
  readonly row: number;
  readonly column: number;
  readonly #species: Species;
  #pose = HIDDEN;
  #x = 0;
  #y = 0;

  constructor(row: number, column: number) {
    this.row = row;
    this.column = column;
    this.#species = speciesInRow(row);
  }

  get points(): number {
    return this.#species.points;
  }

  get position(): Point {
    return { x: this.#x, y: this.#y };
  }

  get #isShown(): boolean {
    return this.#pose !== HIDDEN;
  }

  get #sprite(): Sprite {
    return poseAt(this.#species.poses, this.#pose);
  }

  reset(origin: Point): void {
    this.hide();
    this.#x = this.cellX(origin);
    this.#y = this.cellY(origin);
  }

  cellX(origin: Point): number {
    return origin.x + PITCH * (this.column - 1);
  }

  cellY(origin: Point): number {
    return origin.y - PITCH * this.row;
  }

  stepTo(origin: Point, ground: Ground): void {
    const x = this.cellX(origin);
    // A stride longer than the margin leaves the edge of the old image behind: the last invader's trail.
    if (this.#isShown && x - this.#x > MARGIN) ground.light(this.#sprite, this.#x, this.#y);
    this.#x = x;
    this.#y = this.cellY(origin);
    this.#pose = (this.#pose + 1) % 2;
    ground.trample(this.#x, this.#y);
  }

  hide(): void {
    this.#pose = HIDDEN;
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    return this.#isShown && overlaps(this.#sprite, sprite, x - this.#x, y - this.#y);
  }

  draw(surface: Surface): void {
    if (this.#isShown) surface.draw(this.#sprite, this.#x, this.#y);
  }

  persist(tape: Tape): void {
    this.#pose = tape.int(this.#pose);
    this.#x = tape.int(this.#x);
    this.#y = tape.int(this.#y);
  }
}
