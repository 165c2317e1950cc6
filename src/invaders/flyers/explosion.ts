import type { Tape } from "../../arcade/tape.ts";
import { overlaps, type Sprite, type Surface } from "../shapes/sprite.ts";
import { INVADER_EXPLOSION } from "../shapes/sprites.ts";
import type { Flyer } from "./flyer.ts";
import type { Point } from "./rack.ts";

export const EXPLOSION_FRAMES = 16;

/** What is left of an invader for a moment. The rack stands still while it shows. */
export class Explosion implements Flyer {
  #framesLeft = 0;
  #x = 0;
  #y = 0;

  get isShowing(): boolean {
    return this.#framesLeft > 0;
  }

  reset(): void {
    this.#framesLeft = 0;
  }

  showAt({ x, y }: Point): void {
    this.#framesLeft = EXPLOSION_FRAMES;
    this.#x = x;
    this.#y = y;
  }

  update(): void {
    if (this.isShowing) this.#framesLeft--;
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    return this.isShowing && overlaps(INVADER_EXPLOSION, sprite, x - this.#x, y - this.#y);
  }

  draw(surface: Surface): void {
    if (this.isShowing) surface.draw(INVADER_EXPLOSION, this.#x, this.#y);
  }

  persist(tape: Tape): void {
    this.#framesLeft = tape.int(this.#framesLeft);
    this.#x = tape.int(this.#x);
    this.#y = tape.int(this.#y);
  }
}
