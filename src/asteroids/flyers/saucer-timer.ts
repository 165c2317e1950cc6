import type { Tape } from "../../arcade/tape.ts";
import { TICK_FRAMES } from "../geometry.ts";
import type { Flyer } from "./flyer.ts";
import type { Space } from "./space.ts";

// All in ticks.
const FIRST_WAIT = 127;
const FIRST_RELOAD = 146;
const RELOAD_STEP = 6;
const LEAST_RELOAD = 32;
const BUSY_AFTER_A_HIT = 80;
const RETRY = 18;

const ALWAYS_LARGE_FROM_RELOAD = 128;
const ALWAYS_SMALL_FROM_SCORE = 30_000;

/** The unseen Flyer that decides when a saucer comes, and which. It hurries a player who leaves the last rocks alone. */
export class SaucerTimer implements Flyer {
  #ticksLeft = 0;
  #reload = FIRST_RELOAD;
  #busyTicksLeft = 0;

  reset(): void {
    this.#ticksLeft = FIRST_WAIT;
  }

  rockWasHit(): void {
    this.#busyTicksLeft = BUSY_AFTER_A_HIT;
  }

  update(space: Space): void {
    if (space.clock % TICK_FRAMES !== 0 || !space.saucer.isAway || !space.ship.isFlying) return;
    if (this.#busyTicksLeft > 0) this.#busyTicksLeft--;
    if (--this.#ticksLeft > 0) return;
    if (this.#busyTicksLeft > 0 && !hasFewRocks(space)) this.#ticksLeft = RETRY;
    else this.#send(space);
  }

  persist(tape: Tape): void {
    this.#ticksLeft = tape.int(this.#ticksLeft);
    this.#reload = tape.int(this.#reload);
    this.#busyTicksLeft = tape.int(this.#busyTicksLeft);
  }

  #send(space: Space): void {
    this.#reload = Math.max(LEAST_RELOAD, this.#reload - RELOAD_STEP);
    this.#ticksLeft = this.#reload;
    space.saucer.enter(this.#isLarge(space) ? "large" : "small", space);
  }

  #isLarge({ player, random }: Space): boolean {
    if (this.#reload >= ALWAYS_LARGE_FROM_RELOAD) return true;
    return player.shownScore < ALWAYS_SMALL_FROM_SCORE && random.below(256) <= this.#reload >> 1;
  }
}

function hasFewRocks({ waves, player }: Space): boolean {
  return waves.rocks > 0 && waves.rocks < Math.min(10, 5 + player.wave);
}
