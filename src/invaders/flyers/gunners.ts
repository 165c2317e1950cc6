import type { Persistent, Tape } from "../../arcade/tape.ts";
import { PLUNGER_SHOT, ROLLING_SHOT, SQUIGGLY_SHOT } from "../shapes/shots.ts";
import type { Sprite } from "../shapes/sprite.ts";
import { MUZZLE } from "./cannon.ts";
import type { Playfield } from "./playfield.ts";
import { COLUMNS, columnAt } from "./rack.ts";

/** All that sets one kind of alien shot apart from the others. */
export interface Gunner extends Persistent {
  readonly poses: readonly Sprite[];
  /** Its frame in the three-frame cycle. */
  readonly phase: number;
  reset(): void;
  /** Whether it lets this chance to fire go by. */
  passes(field: Playfield): boolean;
  nextColumn(field: Playfield): number;
  shotEnded?(field: Playfield): void;
}

/** The saucer borrows the squiggly shot's turn. */
export const SQUIGGLY_PHASE = 1;
const NO_COLUMN = 0;

/** Aims at the cannon. */
export class RollingGunner implements Gunner {
  readonly poses: readonly Sprite[] = ROLLING_SHOT;
  readonly phase = 2;
  #hasRested = false;

  reset(): void {
    this.#hasRested = false;
  }

  passes(): boolean {
    const rests = !this.#hasRested;
    this.#hasRested = true;
    return rests;
  }

  nextColumn({ cannon, fleet }: Playfield): number {
    const column = columnAt(cannon.x + MUZZLE, fleet.origin);
    if (column >= 1) return Math.min(column, COLUMNS);
    return fleet.origin.x < 80 ? 1 : NO_COLUMN;
  }

  shotEnded(): void {
    this.reset();
  }

  persist(tape: Tape): void {
    this.#hasRested = tape.flag(this.#hasRested);
  }
}

/** Goes round a list of columns. */
abstract class ListGunner {
  protected abstract readonly columns: readonly number[];
  #next = 0;

  reset(): void {
    this.#next = 0;
  }

  nextColumn(): number {
    const column = this.columns[this.#next] ?? NO_COLUMN;
    this.#next = (this.#next + 1) % this.columns.length;
    return column;
  }

  persist(tape: Tape): void {
    this.#next = tape.int(this.#next);
  }
}

/** Retires when one invader is left. */
export class PlungerGunner extends ListGunner implements Gunner {
  readonly poses: readonly Sprite[] = PLUNGER_SHOT;
  readonly phase = 0;
  protected readonly columns: readonly number[] = [1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8];
  #hasRetired = false;

  override reset(): void {
    super.reset();
    this.#hasRetired = false;
  }

  passes(): boolean {
    return this.#hasRetired;
  }

  shotEnded({ fleet }: Playfield): void {
    if (fleet.group.alive === 1) this.#hasRetired = true;
  }

  override persist(tape: Tape): void {
    super.persist(tape);
    this.#hasRetired = tape.flag(this.#hasRetired);
  }
}

/** Gives way to the saucer. */
export class SquigglyGunner extends ListGunner implements Gunner {
  readonly poses: readonly Sprite[] = SQUIGGLY_SHOT;
  readonly phase: number = SQUIGGLY_PHASE;
  protected readonly columns: readonly number[] = [11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10];

  passes({ saucer }: Playfield): boolean {
    return saucer.isPresent;
  }
}
