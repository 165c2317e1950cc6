import type { Tape } from "../../arcade/tape.ts";
import type { Surface } from "../art/outline.ts";
import { burstOutline, ROCK_SHAPES, rockOutline } from "../art/outlines.ts";
import { clamp, isHit } from "../geometry.ts";
import type { RockSize } from "./events.ts";
import { BURST_FRAMES, type Flyer, type Striker } from "./flyer.ts";
import { Motion } from "./motion.ts";
import type { Space } from "./space.ts";

export const LARGE = 3;
/** By size, from 1. Size 0 is no rock. */
export const ROCK_REACHES: readonly number[] = [0, 42, 72, 132];
const POINTS = [0, 100, 50, 20];
const NAMES: readonly RockSize[] = ["small", "small", "medium", "large"];
const SLOWEST = 6;
export const FASTEST_ROCK = 31;

/** One of the places for a rock. It is free, or holds a rock, or is still taken by that rock's burst. */
export class Rock implements Flyer {
  readonly motion: Motion = new Motion();
  /** 3 for large down to 1 for small, and 0 while there is no whole rock. */
  #size = 0;
  #shape = 0;
  #burstLeft = 0;

  get size(): number {
    return this.#size;
  }

  get isFree(): boolean {
    return this.#size === 0 && this.#burstLeft === 0;
  }

  /** Starts where its parent is, at its parent's velocity give or take some. */
  launch(size: number, parent: Pick<Motion, "x" | "y" | "vx" | "vy">, { random, waves }: Space): void {
    const vary = (speed: number): number => {
      const varied = speed + random.below(32) - 16;
      return varied < 0 ? clamp(varied, -FASTEST_ROCK, -SLOWEST) : clamp(varied, SLOWEST, FASTEST_ROCK);
    };
    this.#size = size;
    this.#shape = random.below(ROCK_SHAPES);
    this.motion.set(parent.x, parent.y, vary(parent.vx), vary(parent.vy));
    waves.rockCame();
  }

  update(space: Space): void {
    if (this.#size !== 0) this.motion.move();
    else if (this.#burstLeft > 0 && --this.#burstLeft === 0) space.waves.rockWent();
  }

  touches({ reach }: Striker, x: number, y: number): boolean {
    return (
      this.#size !== 0 && isHit(x - this.motion.x, y - this.motion.y, reach + (ROCK_REACHES[this.#size] as number))
    );
  }

  hitBy({ kind }: Striker, space: Space): void {
    const size = this.#size;
    const points = kind === "ship" || kind === "ship-shot" ? (POINTS[size] as number) : 0;
    this.#size = 0;
    this.#burstLeft = BURST_FRAMES;
    space.emit({ type: "rock-hit", size: NAMES[size] as RockSize, points, x: this.motion.x, y: this.motion.y });
    space.player.award(points, space);
    space.saucerTimer.rockWasHit();
    for (let child = 0; child < 2 && size > 1; child++) space.freeRock()?.launch(size - 1, this.motion, space);
  }

  draw(surface: Surface): void {
    if (this.#size !== 0) this.motion.draw(surface, rockOutline(this.#size, this.#shape));
    else if (this.#burstLeft > 0) this.motion.draw(surface, burstOutline(BURST_FRAMES - this.#burstLeft));
  }

  persist(tape: Tape): void {
    this.motion.persist(tape);
    this.#size = tape.int(this.#size);
    this.#shape = tape.int(this.#shape);
    this.#burstLeft = tape.int(this.#burstLeft);
  }
}
