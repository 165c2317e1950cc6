import type { Tape } from "../../arcade/tape.ts";
import type { Surface } from "../art/outline.ts";
import { SAUCER_SHOT, SHIP_SHOT } from "../art/outlines.ts";
import { clamp, cosine, sine, TICK_FRAMES } from "../geometry.ts";
import type { Flyer, Striker } from "./flyer.ts";
import { Motion } from "./motion.ts";
import type { Space } from "./space.ts";

export const SHOT_TICKS = 18;
export const FASTEST_SHOT = 111;

/** One of the ship's four shots or the saucer's two. Nothing can hit it, and it ends at the first thing that it hits. */
export class Shot implements Flyer {
  readonly motion: Motion = new Motion();
  readonly #striker: Striker;
  #ticksLeft = 0;

  constructor(kind: "ship-shot" | "saucer-shot") {
    this.#striker = { kind, reach: 0 };
  }

  /** 0 while it is free to be fired. */
  get ticksLeft(): number {
    return this.#ticksLeft;
  }

  launch({ x, y, vx, vy }: Motion, direction: number): void {
    const [across, up] = [cosine(direction) >> 1, sine(direction) >> 1];
    const limited = (speed: number): number => clamp(speed, -FASTEST_SHOT, FASTEST_SHOT);
    this.motion.set(x + across + (across >> 1), y + up + (up >> 1), limited(vx + across), limited(vy + up));
    this.#ticksLeft = SHOT_TICKS;
  }

  update({ clock }: Space): void {
    if (this.#ticksLeft === 0) return;
    this.motion.move();
    if (clock % TICK_FRAMES === 0) this.#ticksLeft--;
  }

  interact({ stage }: Space): void {
    if (this.#ticksLeft > 0 && stage.strike(this, this.#striker, this.motion.x, this.motion.y)) this.#ticksLeft = 0;
  }

  draw(surface: Surface): void {
    if (this.#ticksLeft > 0) this.motion.draw(surface, this.#striker.kind === "ship-shot" ? SHIP_SHOT : SAUCER_SHOT);
  }

  persist(tape: Tape): void {
    this.motion.persist(tape);
    this.#ticksLeft = tape.int(this.#ticksLeft);
  }
}

/** Fires the first free shot of these, and tells whether there was one. */
export function fireOneOf(shots: readonly Shot[], from: Motion, direction: number): boolean {
  const shot = shots.find(({ ticksLeft }) => ticksLeft === 0);
  shot?.launch(from, direction);
  return shot !== undefined;
}
