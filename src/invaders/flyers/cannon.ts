import type { Tape } from "../../arcade/tape.ts";
import { directionOf } from "../action.ts";
import { overlaps, poseAt, type Sprite, type Surface } from "../shapes/sprite.ts";
import { CANNON, CANNON_WRECK } from "../shapes/sprites.ts";
import type { Flyer } from "./flyer.ts";
import type { Playfield } from "./playfield.ts";

export const CANNON_Y = 216;
export const LEFTMOST = 16;
export const RIGHTMOST = 185;
export const MUZZLE = 8;
export const WAIT_FRAMES = 128;
const GRACE_FRAMES = 48;
const DEATH_FRAMES = 60;
const FRAMES_PER_WRECK_POSE = 5;
const HALT_FROM_FRAME = 5;

const State = { WAITING: 0, ACTIVE: 1, DYING: 2, GONE: 3 } as const;
type State = (typeof State)[keyof typeof State];

/** The player's cannon. Its life also sets the times at which the invaders may march and fire. */
export class Cannon implements Flyer {
  #state: State = State.WAITING;
  /** The playfield's clock when the state began. */
  #since = 0;
  #followsDeath = false;
  #x = LEFTMOST;
  #wreckPose = 0;

  get x(): number {
    return this.#x;
  }

  get isActive(): boolean {
    return this.#state === State.ACTIVE;
  }

  get isDying(): boolean {
    return this.#state === State.DYING;
  }

  /** Its death is over, and the referee must decide what comes next. */
  get isGone(): boolean {
    return this.#state === State.GONE;
  }

  reset(field: Playfield): void {
    this.#wait(field, false);
  }

  replace(field: Playfield): void {
    this.#wait(field, true);
  }

  skipWait(): void {
    this.#since -= WAIT_FRAMES;
  }

  haltsRack({ clock }: Playfield): boolean {
    if (this.#state === State.WAITING) return this.#followsDeath && clock - this.#since <= WAIT_FRAMES;
    return this.#state !== State.ACTIVE && clock - this.#since >= HALT_FROM_FRAME;
  }

  drawsFire(field: Playfield): boolean {
    if (this.#state === State.ACTIVE) return field.clock - this.#since >= GRACE_FRAMES;
    return this.#state === State.DYING && !this.haltsRack(field);
  }

  explode(field: Playfield): void {
    if (this.#state === State.DYING) return;
    this.#enter(State.DYING, field);
    this.#wreckPose = 0;
    field.emit({ type: "cannon-hit" });
  }

  update(field: Playfield): void {
    const age = field.clock - this.#since;
    if (this.#state === State.WAITING && age > WAIT_FRAMES) this.#enter(State.ACTIVE, field);
    if (this.#state === State.ACTIVE) {
      this.#x = Math.min(RIGHTMOST, Math.max(LEFTMOST, this.#x + directionOf(field.action)));
    } else if (this.#state === State.DYING) {
      this.#wreckPose = Math.floor(age / FRAMES_PER_WRECK_POSE);
      if (age === DEATH_FRAMES) this.#state = State.GONE;
    }
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    const own = this.#sprite;
    return own !== undefined && overlaps(own, sprite, x - this.#x, y - CANNON_Y);
  }

  draw(surface: Surface): void {
    const own = this.#sprite;
    if (own) surface.draw(own, this.#x, CANNON_Y);
  }

  persist(tape: Tape): void {
    this.#state = tape.int(this.#state);
    this.#since = tape.int(this.#since);
    this.#followsDeath = tape.flag(this.#followsDeath);
    this.#x = tape.int(this.#x);
    this.#wreckPose = tape.int(this.#wreckPose);
  }

  get #sprite(): Sprite | undefined {
    if (this.#state === State.ACTIVE) return CANNON;
    return this.#state === State.DYING ? poseAt(CANNON_WRECK, this.#wreckPose) : undefined;
  }

  #wait(field: Playfield, followsDeath: boolean): void {
    this.#enter(State.WAITING, field);
    this.#followsDeath = followsDeath;
    this.#x = LEFTMOST;
  }

  #enter(state: State, { clock }: Playfield): void {
    this.#state = state;
    this.#since = clock;
  }
}
