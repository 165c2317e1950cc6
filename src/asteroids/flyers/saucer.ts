import type { Tape } from "../../arcade/tape.ts";
import type { Surface } from "../art/outline.ts";
import { burstOutline, saucerOutline } from "../art/outlines.ts";
import { directionOf, FULL_TURN, HEIGHT, isHit, TICK_FRAMES, WIDTH } from "../geometry.ts";
import type { SaucerSize } from "./events.ts";
import { BURST_FRAMES, type Flyer, type Striker } from "./flyer.ts";
import { Motion } from "./motion.ts";
import { fireOneOf } from "./shot.ts";
import type { Space } from "./space.ts";

export const SAUCER_SPEED = 16;
const CLIMBS = [-SAUCER_SPEED, 0, 0, SAUCER_SPEED];
const CLIMB_FRAMES = 128;
const TICKS_TO_FIRST_SHOT = 18;
const TICKS_BETWEEN_SHOTS = 10;
const SHARPER_FROM_SCORE = 35_000;
/** The small saucer aims from where it will be in so many frames, since its shots share its velocity. */
const AIM_AHEAD_FRAMES = 32;
const WARBLE_FRAMES = 12;

const KINDS: Readonly<Record<SaucerSize, { points: number; reach: number; asStriker: Striker }>> = {
  large: { points: 200, reach: 72, asStriker: { kind: "saucer", reach: 37 } },
  small: { points: 1000, reach: 42, asStriker: { kind: "saucer", reach: 19 } },
};

/** Either saucer. It crosses the field once, and fires as it goes. */
export class Saucer implements Flyer {
  readonly motion: Motion = new Motion();
  #isFlying = false;
  #isLarge = false;
  #burstLeft = 0;
  #ticksToShot = 0;

  get isFlying(): boolean {
    return this.#isFlying;
  }

  get isAway(): boolean {
    return !this.#isFlying && this.#burstLeft === 0;
  }

  get size(): SaucerSize {
    return this.#isLarge ? "large" : "small";
  }

  enter(size: SaucerSize, { random }: Space): void {
    const isFromLeft = random.below(2) === 0;
    this.motion.set(isFromLeft ? 0 : WIDTH - 1, random.below(HEIGHT), isFromLeft ? SAUCER_SPEED : -SAUCER_SPEED, 0);
    this.#isFlying = true;
    this.#isLarge = size === "large";
    this.#ticksToShot = TICKS_TO_FIRST_SHOT;
  }

  update(space: Space): void {
    if (this.#isFlying) this.#fly(space);
    else if (this.#burstLeft > 0) this.#burstLeft--;
  }

  /** A ship that it flies into has rammed it, and gets the points. */
  lateUpdate(space: Space): void {
    if (!this.#isFlying) return;
    const target = space.stage.strike(this, KINDS[this.size].asStriker, this.motion.x, this.motion.y);
    if (target) this.#explode(target === space.ship, space);
  }

  /** Its own shots start inside it, and a meeting with the ship is judged once, by its own strike. */
  touches({ kind }: Striker, x: number, y: number): boolean {
    return (
      this.#isFlying && kind === "ship-shot" && isHit(x - this.motion.x, y - this.motion.y, KINDS[this.size].reach)
    );
  }

  hitBy(_: Striker, space: Space): void {
    this.#explode(true, space);
  }

  draw(surface: Surface): void {
    if (this.#isFlying) this.motion.draw(surface, saucerOutline(this.#isLarge));
    else if (this.#burstLeft > 0) this.motion.draw(surface, burstOutline(BURST_FRAMES - this.#burstLeft));
  }

  persist(tape: Tape): void {
    this.motion.persist(tape);
    this.#isFlying = tape.flag(this.#isFlying);
    this.#isLarge = tape.flag(this.#isLarge);
    this.#burstLeft = tape.int(this.#burstLeft);
    this.#ticksToShot = tape.int(this.#ticksToShot);
  }

  #fly(space: Space): void {
    const { clock, random, ship } = space;
    if (clock % CLIMB_FRAMES === 0) this.motion.vy = CLIMBS[random.below(CLIMBS.length)] as number;
    if (clock % TICK_FRAMES === 0 && ship.isFlying && --this.#ticksToShot === 0) this.#fire(space);
    if (clock % WARBLE_FRAMES === 0) space.emit({ type: "saucer", size: this.size, frames: WARBLE_FRAMES });
    const next = this.motion.x + this.motion.vx;
    this.#isFlying = next >= 0 && next < WIDTH;
    this.motion.move();
  }

  #fire(space: Space): void {
    this.#ticksToShot = TICKS_BETWEEN_SHOTS;
    if (space.settings.practice) return;
    const direction = this.#isLarge ? space.random.below(FULL_TURN) : this.#aim(space);
    if (fireOneOf(space.saucerShots, this.motion, direction)) space.emit({ type: "saucer-shot" });
  }

  #aim({ ship, player, random }: Space): number {
    const { x, y, vx, vy } = this.motion;
    const spread = player.shownScore >= SHARPER_FROM_SCORE ? 16 : 32;
    const atShip = directionOf(ship.motion.x - x - AIM_AHEAD_FRAMES * vx, ship.motion.y - y - AIM_AHEAD_FRAMES * vy);
    return atShip + random.below(spread) - spread / 2;
  }

  #explode(isPlayersDoing: boolean, space: Space): void {
    const points = isPlayersDoing ? KINDS[this.size].points : 0;
    this.#isFlying = false;
    this.#burstLeft = BURST_FRAMES;
    space.emit({ type: "saucer-hit", size: this.size, points });
    space.player.award(points, space);
  }
}
