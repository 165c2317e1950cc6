import type { Persistent, Tape } from "../../arcade/tape.ts";
import type { Surface } from "../shapes/sprite.ts";
import { type Ground, Invader } from "./invader.ts";
import { COLUMNS, type Heading, type Point, RACK_SIZE, ROWS } from "./rack.ts";

/** A group's answer to an update. Only with CONTINUE has an invader moved. */
export const CycleStatus = {
  CONTINUE: "continue",
  /** The pass is complete, and the next update starts another. */
  NEW_CYCLE: "new-cycle",
  /** The same, and an invader has touched the bumper ahead. */
  REVERSE: "reverse",
  /** The next invader would land. */
  TOO_LOW: "too-low",
  EMPTY: "empty",
} as const;
export type CycleStatus = (typeof CycleStatus)[keyof typeof CycleStatus];

const LOWEST_CELL_Y = 208;
const NO_SIDE = 0;

/** The 55 invaders. It moves one of them an update, left to right and bottom row first, and leaves strategy to the fleet. */
export class InvaderGroup implements Persistent {
  /** 1 for each place whose invader is alive. It has the type of a state observation, which copies it whole. */
  readonly survivors: Int16Array = new Int16Array(RACK_SIZE).fill(1);
  readonly #invaders: readonly Invader[] = Array.from(
    { length: RACK_SIZE },
    (_, index) => new Invader(Math.floor(index / COLUMNS), (index % COLUMNS) + 1),
  );
  #alive = RACK_SIZE;
  /** The dead keep their places, so a kill in mid-pass cannot make this skip anybody. */
  #next = 0;
  #heading: Heading = 1;
  #bumped: Heading | typeof NO_SIDE = NO_SIDE;

  get alive(): number {
    return this.#alive;
  }

  /** The invader that moved last in this pass: the only one that can have run into anything. */
  get mover(): Invader | undefined {
    return this.#next > 0 ? this.#invaders[this.#next - 1] : undefined;
  }

  /** The living stay hidden until the first pass reaches them. */
  reset(survivors: Int16Array, origin: Point): void {
    for (const invader of this.#invaders) invader.reset(origin);
    this.survivors.set(survivors);
    this.#alive = survivors.reduce((count, flag) => count + flag, 0);
    this.#next = 0;
    this.#bumped = NO_SIDE;
  }

  update(origin: Point, heading: Heading, ground: Ground): CycleStatus {
    if (this.#alive === 0) return CycleStatus.EMPTY;
    this.#heading = heading;
    while (this.#next < RACK_SIZE) {
      const invader = this.#livingIn(this.#next++);
      if (!invader) continue;
      if (invader.cellY(origin) > LOWEST_CELL_Y) return CycleStatus.TOO_LOW;
      invader.stepTo(origin, ground);
      return CycleStatus.CONTINUE;
    }
    return this.#endPass();
  }

  /** Whether a bumper has anything to add. It has not if it is being left behind, or if it has spoken in this pass. */
  listensTo(side: Heading): boolean {
    return side === this.#heading && this.#bumped === NO_SIDE;
  }

  bumpedInto(side: Heading): void {
    if (this.listensTo(side)) this.#bumped = side;
  }

  /** The invader in a cell, if it is alive. */
  at(row: number, column: number): Invader | undefined {
    const isInside = row >= 0 && row < ROWS && column >= 1 && column <= COLUMNS;
    return isInside ? this.#livingIn(placeOf(row, column)) : undefined;
  }

  lowestIn(column: number): Invader | undefined {
    for (let row = 0; row < ROWS; row++) {
      const invader = this.at(row, column);
      if (invader) return invader;
    }
    return undefined;
  }

  kill(invader: Invader): void {
    this.survivors[placeOf(invader.row, invader.column)] = 0;
    this.#alive--;
    invader.hide();
  }

  draw(surface: Surface): void {
    for (const invader of this.#invaders) invader.draw(surface);
  }

  persist(tape: Tape): void {
    for (const invader of this.#invaders) invader.persist(tape);
    tape.ints(this.survivors);
    this.#alive = tape.int(this.#alive);
    this.#next = tape.int(this.#next);
    this.#heading = tape.int(this.#heading);
    this.#bumped = tape.int(this.#bumped);
  }

  #livingIn(place: number): Invader | undefined {
    return this.survivors[place] === 1 ? this.#invaders[place] : undefined;
  }

  #endPass(): CycleStatus {
    const status = this.#bumped === this.#heading ? CycleStatus.REVERSE : CycleStatus.NEW_CYCLE;
    this.#next = 0;
    this.#bumped = NO_SIDE;
    return status;
  }
}

function placeOf(row: number, column: number): number {
  return row * COLUMNS + column - 1;
}
