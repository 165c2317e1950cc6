import type { Tape } from "../../arcade/tape.ts";
import { isJumping, isThrusting, turnOf } from "../action.ts";
import type { Surface } from "../art/outline.ts";
import { flameOutline, shipOutline, wreckOutline } from "../art/outlines.ts";
import { clamp, cosine, FULL_TURN, isHit, sine } from "../geometry.ts";
import type { Flyer, Striker } from "./flyer.ts";
import { Motion } from "./motion.ts";
import type { Space } from "./space.ts";

export const TURN_PER_FRAME = 3;
/** Velocity on each axis, in 256ths of a unit a frame. */
const TOP_SPEED = 64 * 256 - 1;
const START = { x: 4192, y: 3168 } as const;
const REACH = 42;
const AS_STRIKER: Striker = { kind: "ship", reach: 28 };
const WRECK_FRAMES = 192;
const WAIT_FRAMES = 129;
const JUMP_FRAMES = 48;
const ROAR_FRAMES = 6;
const CELL = 256;

/** A DOOMED ship is in hyperspace, and will explode as it comes out. */
const State = { FLYING: 0, JUMPING: 1, DOOMED: 2, WRECKED: 3, WAITING: 4 } as const;
type State = (typeof State)[keyof typeof State];

/** The player's ship, from its flight to its wreck and its return. */
export class Ship implements Flyer {
  readonly motion: Motion = new Motion();
  #state: State = State.FLYING;
  /** Of any state but flying. */
  #framesLeft = 0;
  #heading = 0;
  /** The velocity with 8 bits of fraction. Only its whole part moves the ship. */
  #fineX = 0;
  #fineY = 0;
  #isBurning = false;

  constructor() {
    this.#stopAt(START.x, START.y);
  }

  get heading(): number {
    return this.#heading;
  }

  get isFlying(): boolean {
    return this.#state === State.FLYING;
  }

  /** From a hit until the next ship appears. */
  get isLost(): boolean {
    return this.#state === State.WRECKED || this.#state === State.WAITING;
  }

  update(space: Space): void {
    if (this.isFlying) {
      if (isJumping(space.action)) this.#jump(space);
      else this.#fly(space);
    } else if (this.#framesLeft > 1) this.#framesLeft--;
    else if (this.#state === State.DOOMED) this.#explode(space);
    else if (this.#state === State.WRECKED) this.#leave(space);
    else if (this.#state === State.JUMPING || this.#isClearToReturn(space)) this.#state = State.FLYING;
  }

  lateUpdate(space: Space): void {
    if (this.isFlying && space.stage.strike(this, AS_STRIKER, this.motion.x, this.motion.y)) this.#explode(space);
  }

  /** Even its own shots can hit it. */
  touches({ reach }: Striker, x: number, y: number): boolean {
    return this.isFlying && isHit(x - this.motion.x, y - this.motion.y, reach + REACH);
  }

  hitBy(_: Striker, space: Space): void {
    this.#explode(space);
  }

  draw(surface: Surface, { clock }: Space): void {
    if (this.#state === State.WRECKED) {
      this.motion.draw(surface, wreckOutline(this.#heading, 1 - this.#framesLeft / WRECK_FRAMES));
    } else if (this.isFlying) {
      this.motion.draw(surface, shipOutline(this.#heading));
      if (this.#isBurning) this.motion.draw(surface, flameOutline(this.#heading, clock));
    }
  }

  persist(tape: Tape): void {
    this.motion.persist(tape);
    this.#state = tape.int(this.#state);
    this.#framesLeft = tape.int(this.#framesLeft);
    this.#heading = tape.int(this.#heading);
    this.#fineX = tape.int(this.#fineX);
    this.#fineY = tape.int(this.#fineY);
    this.#isBurning = tape.flag(this.#isBurning);
  }

  #fly(space: Space): void {
    const { action, clock } = space;
    this.#heading = (this.#heading + TURN_PER_FRAME * turnOf(action)) & (FULL_TURN - 1);
    this.#isBurning = isThrusting(action);
    if (this.#isBurning && clock % ROAR_FRAMES === 0) space.emit({ type: "thrust", frames: ROAR_FRAMES });
    if (clock % 2 === 0) {
      this.#fineX = this.#isBurning ? pushed(this.#fineX, cosine(this.#heading)) : dragged(this.#fineX);
      this.#fineY = this.#isBurning ? pushed(this.#fineY, sine(this.#heading)) : dragged(this.#fineY);
      this.motion.vx = this.#fineX >> 8;
      this.motion.vy = this.#fineY >> 8;
    }
    this.motion.move();
  }

  /** The emptier the field, the likelier a jump is to be fatal. */
  #jump(space: Space): void {
    const { random, waves } = space;
    const landing = (from: number, lastCell: number): number =>
      clamp(random.below(32), 3, lastCell) * CELL + (from % CELL);
    this.#stopAt(landing(this.motion.x, 28), landing(this.motion.y, 20));
    const risk = random.below(32) - 24;
    this.#enter(risk >= 0 && 2 * risk + 4 >= waves.rocks ? State.DOOMED : State.JUMPING, JUMP_FRAMES);
    space.emit({ type: "hyperspace" });
  }

  #explode(space: Space): void {
    this.#stopAt(this.motion.x, this.motion.y);
    this.#enter(State.WRECKED, WRECK_FRAMES);
    space.player.lives--;
    space.emit({ type: "ship-hit" });
  }

  #leave(space: Space): void {
    this.#stopAt(START.x, START.y);
    this.#enter(State.WAITING, WAIT_FRAMES);
    space.endTurn();
  }

  #isClearToReturn({ saucer, rocks }: Space): boolean {
    const isNear = (place: number, own: number): boolean => {
      const cells = Math.floor(place / CELL) - Math.floor(own / CELL);
      return cells >= -4 && cells <= 3;
    };
    const { x, y } = this.motion;
    return saucer.isAway && !rocks.some(({ isFree, motion }) => !isFree && isNear(motion.x, x) && isNear(motion.y, y));
  }

  #stopAt(x: number, y: number): void {
    this.motion.set(x, y, 0, 0);
    this.#fineX = 0;
    this.#fineY = 0;
    this.#isBurning = false;
  }

  #enter(state: State, frames: number): void {
    this.#state = state;
    this.#framesLeft = frames;
  }
}

function pushed(fine: number, push: number): number {
  return clamp(fine + 2 * push, -TOP_SPEED, TOP_SPEED);
}

/** About a 128th slower. */
function dragged(fine: number): number {
  const whole = fine >> 8;
  return fine === 0 ? 0 : fine - 2 * whole - (whole >= 0 ? 1 : 0);
}
