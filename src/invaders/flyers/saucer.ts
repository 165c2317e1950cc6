import type { Tape } from "../../arcade/tape.ts";
import { overlaps, type Sprite, type Surface } from "../shapes/sprite.ts";
import { SAUCER, SAUCER_EXPLOSION } from "../shapes/sprites.ts";
import { CYCLE_FRAMES } from "./alien-shot.ts";
import type { Flyer } from "./flyer.ts";
import { SQUIGGLY_PHASE } from "./gunners.ts";
import type { Playfield } from "./playfield.ts";
import { type Heading, LEFT, RIGHT } from "./rack.ts";
import { movesEarly } from "./screen.ts";

const Y = 40;
const SPEED = 2;
const TIMER_FRAMES = 1536;
const TIMER_RUNS_BELOW_Y = 128;
const LEAST_INVADERS = 8;
const SCORES_AT_FRAME = 24;
const CLEARS_AT_FRAME = 96;
const WARBLE_FRAMES = 4 * CYCLE_FRAMES;
const POINTS_BY_SHOT = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];

const State = { AWAY: 0, FLYING: 1, EXPLODING: 2, SCORED: 3 } as const;
type State = (typeof State)[keyof typeof State];

/** The mystery ship. Its side and its value only seem random: both follow from a count of the player's shots. */
export class Saucer implements Flyer {
  #state: State = State.AWAY;
  /** The playfield's clock at its last move, or when it was hit. */
  #since = 0;
  #timer = TIMER_FRAMES;
  #isDue = false;
  #shots = 0;
  #heading: Heading = RIGHT;
  #x = 0;
  #points = 0;

  get isPresent(): boolean {
    return this.#state !== State.AWAY;
  }

  /** Where it is and where it is going, while it flies. */
  get course(): { readonly x: number; readonly heading: Heading } | undefined {
    return this.#state === State.FLYING ? { x: this.#x, heading: this.#heading } : undefined;
  }

  /** The place in the table of points that the shots so far have reached. */
  get scoreIndex(): number {
    return this.#shots % POINTS_BY_SHOT.length;
  }

  reset(): void {
    this.#leave();
    this.#timer = TIMER_FRAMES;
    this.#shots = 0;
  }

  countShot(): void {
    this.#shots++;
    if (!this.isPresent) this.#heading = this.#shots % 2 === 1 ? RIGHT : LEFT;
  }

  explode(field: Playfield): void {
    this.#state = State.EXPLODING;
    this.#since = field.clock;
    field.emit({ type: "saucer-hit" });
  }

  update(field: Playfield): void {
    if (this.#state === State.EXPLODING && field.clock - this.#since === SCORES_AT_FRAME) this.#score(field);
    else if (this.#state === State.SCORED && field.clock - this.#since === CLEARS_AT_FRAME) this.#leave();
    else this.#takeTurn(field, true);
  }

  interact({ fleet }: Playfield): void {
    if (fleet.origin.y <= TIMER_RUNS_BELOW_Y) return;
    if (this.#timer === 0) {
      this.#isDue = true;
      this.#timer = TIMER_FRAMES;
    }
    this.#timer--;
  }

  lateUpdate(field: Playfield): void {
    this.#takeTurn(field, false);
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    return this.#state === State.FLYING && overlaps(SAUCER, sprite, x - this.#x, y - Y);
  }

  draw(surface: Surface): void {
    if (this.#state === State.FLYING) surface.draw(SAUCER, this.#x, Y);
    if (this.#state === State.EXPLODING) surface.draw(SAUCER_EXPLOSION, this.#x, Y);
    if (this.#state === State.SCORED) surface.write(String(this.#points).padStart(3), this.#x, Y);
  }

  persist(tape: Tape): void {
    this.#state = tape.int(this.#state);
    this.#since = tape.int(this.#since);
    this.#timer = tape.int(this.#timer);
    this.#isDue = tape.flag(this.#isDue);
    this.#shots = tape.int(this.#shots);
    this.#heading = tape.int(this.#heading);
    this.#x = tape.int(this.#x);
    this.#points = tape.int(this.#points);
  }

  #takeTurn(field: Playfield, isEarly: boolean): void {
    if (!this.#isDue || field.clock % CYCLE_FRAMES !== SQUIGGLY_PHASE) return;
    if (this.#state === State.AWAY) this.#tryToEnter(field);
    else if (this.#state === State.FLYING && movesEarly(this.#x) === isEarly && this.#since < field.clock)
      this.#fly(field);
  }

  #tryToEnter(field: Playfield): void {
    if (!field.squigglyShot.isFree || field.fleet.group.alive < LEAST_INVADERS) return;
    this.#state = State.FLYING;
    this.#since = field.clock;
    this.#x = this.#heading === RIGHT ? 9 : 192;
  }

  #fly(field: Playfield): void {
    this.#since = field.clock;
    this.#x += this.#heading * SPEED;
    if (this.#x < 8 || this.#x >= 193) this.#leave();
    else if (field.clock % WARBLE_FRAMES === SQUIGGLY_PHASE) field.emit({ type: "saucer", frames: WARBLE_FRAMES });
  }

  #score(field: Playfield): void {
    this.#state = State.SCORED;
    this.#points = POINTS_BY_SHOT[this.scoreIndex] ?? 0;
    field.emit({ type: "saucer-score", points: this.#points });
    field.referee.award(this.#points, field);
  }

  #leave(): void {
    this.#state = State.AWAY;
    this.#isDue = false;
    this.#heading = RIGHT;
  }
}
