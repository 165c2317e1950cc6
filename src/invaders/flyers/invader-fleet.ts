import type { Tape } from "../../arcade/tape.ts";
import type { Sprite, Surface } from "../shapes/sprite.ts";
import type { Flyer } from "./flyer.ts";
import { CycleStatus, InvaderGroup } from "./invader-group.ts";
import type { Playfield } from "./playfield.ts";
import { CELL_HEIGHT, DROP, type Heading, LEFT, PITCH, type Point, RIGHT, ROWS } from "./rack.ts";

const STRIDE = 2;
const LAST_INVADERS_STRIDE = 3;

/** The strategy of the march: where the rack is and which way it is going. Its group sees to the details. */
export class InvaderFleet implements Flyer {
  readonly group: InvaderGroup = new InvaderGroup();
  readonly #origin = { x: 0, y: 0 };
  #heading: Heading = RIGHT;
  #stride = STRIDE;

  get origin(): Point {
    return this.#origin;
  }

  get heading(): Heading {
    return this.#heading;
  }

  reset({ player: { rack } }: Playfield): void {
    this.#origin.x = rack.x;
    this.#origin.y = rack.y;
    this.#heading = rack.heading;
    this.#stride = STRIDE;
    this.group.reset(rack.survivors, this.#origin);
  }

  update(field: Playfield): void {
    const isHalted = field.explosion.isShowing || field.cannon.haltsRack(field) || field.referee.isInvaded;
    if (!isHalted) this.#march(field);
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    // An invader is at most a stride and a drop behind its cell, so only a few cells can be within reach.
    const right = x - this.#origin.x;
    const above = this.#origin.y - y;
    const lowestRow = Math.max(0, Math.ceil((above - DROP - sprite.height) / PITCH));
    const highestRow = Math.min(ROWS - 1, Math.floor((above + CELL_HEIGHT) / PITCH));
    const firstColumn = Math.floor((right - LAST_INVADERS_STRIDE) / PITCH) + 1;
    const lastColumn = Math.floor((right + sprite.width + LAST_INVADERS_STRIDE) / PITCH) + 1;
    for (let row = lowestRow; row <= highestRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        if (this.group.at(row, column)?.touches(sprite, x, y)) return true;
      }
    }
    return false;
  }

  draw(surface: Surface): void {
    this.group.draw(surface);
  }

  persist(tape: Tape): void {
    this.#origin.x = tape.int(this.#origin.x);
    this.#origin.y = tape.int(this.#origin.y);
    this.#heading = tape.int(this.#heading);
    this.#stride = tape.int(this.#stride);
    this.group.persist(tape);
  }

  /** A pass that ends has moved nobody, so the next one starts in the same frame. */
  #march(field: Playfield): void {
    const status = this.group.update(this.#origin, this.#heading, field.terrain);
    if (status === CycleStatus.CONTINUE || status === CycleStatus.EMPTY) return;
    if (status === CycleStatus.TOO_LOW) {
      field.referee.invaded(field);
      return;
    }
    if (status === CycleStatus.REVERSE) this.#turnAndDrop();
    this.#origin.x += this.#heading * this.#stride;
    this.#march(field);
  }

  #turnAndDrop(): void {
    this.#heading = this.#heading === RIGHT ? LEFT : RIGHT;
    this.#stride = this.#heading === RIGHT && this.group.alive === 1 ? LAST_INVADERS_STRIDE : STRIDE;
    this.#origin.y += DROP;
  }
}
