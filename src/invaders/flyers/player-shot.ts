import type { Tape } from "../../arcade/tape.ts";
import { isFiring } from "../action.ts";
import { PLAYER_BURST, PLAYER_SHOT } from "../shapes/shots.ts";
import { overlaps, type Sprite, type Surface } from "../shapes/sprite.ts";
import { MUZZLE } from "./cannon.ts";
import { EXPLOSION_FRAMES } from "./explosion.ts";
import type { Flyer } from "./flyer.ts";
import type { Invader } from "./invader.ts";
import type { Playfield } from "./playfield.ts";
import { COLUMNS, columnAt, PITCH, type Point } from "./rack.ts";
import { movesEarly } from "./screen.ts";

export const LAUNCH_Y = 212;
export const SHOT_SPEED = 4;
const CEILING_Y = 36;
const LOWEST_SAUCER_HIT_Y = 44;
const BURST_FRAMES = 16;

/** A shot that has killed is SPENT: unseen, and in the way of the next until the explosion ends. */
const State = { READY: 0, FLYING: 1, BURSTING: 2, SPENT: 3 } as const;
type State = (typeof State)[keyof typeof State];

/** The cannon's one shot, and the button that fires it. */
export class PlayerShot implements Flyer {
  #state: State = State.READY;
  #x = 0;
  #y = 0;
  #endsAt = 0;
  #hasSeenRelease = false;

  get isReady(): boolean {
    return this.#state === State.READY;
  }

  /** Where it is, while it flies. */
  get position(): Point | undefined {
    return this.#state === State.FLYING ? { x: this.#x, y: this.#y } : undefined;
  }

  reset(): void {
    this.#state = State.READY;
    this.#hasSeenRelease = false;
  }

  update(field: Playfield): void {
    if (movesEarly(this.#x)) this.#takeTurn(field);
  }

  lateUpdate(field: Playfield): void {
    if (!movesEarly(this.#x)) this.#takeTurn(field);
    if (this.isReady && field.cannon.isActive) this.#watchButton(field);
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    if (this.#state === State.FLYING) return overlaps(PLAYER_SHOT, sprite, x - this.#x, y - this.#y);
    return this.#state === State.BURSTING && overlaps(PLAYER_BURST, sprite, x - this.#burstX, y - this.#burstY);
  }

  draw(surface: Surface): void {
    if (this.#state === State.FLYING) surface.draw(PLAYER_SHOT, this.#x, this.#y);
    if (this.#state === State.BURSTING) surface.draw(PLAYER_BURST, this.#burstX, this.#burstY);
  }

  persist(tape: Tape): void {
    this.#state = tape.int(this.#state);
    this.#x = tape.int(this.#x);
    this.#y = tape.int(this.#y);
    this.#endsAt = tape.int(this.#endsAt);
    this.#hasSeenRelease = tape.flag(this.#hasSeenRelease);
  }

  get #burstX(): number {
    return this.#x - 3;
  }

  get #burstY(): number {
    return this.#y - 2;
  }

  #watchButton(field: Playfield): void {
    if (!isFiring(field.action)) this.#hasSeenRelease = true;
    else if (this.#hasSeenRelease || field.settings.autoFire) this.#launch(field);
  }

  #launch(field: Playfield): void {
    this.#state = State.FLYING;
    this.#x = field.cannon.x + MUZZLE;
    this.#y = LAUNCH_Y;
    this.#hasSeenRelease = false;
    field.emit({ type: "shot" });
  }

  #takeTurn(field: Playfield): void {
    if (this.#state === State.FLYING) this.#rise(field);
    else if (!this.isReady && field.clock === this.#endsAt) this.#end(field);
  }

  #rise(field: Playfield): void {
    this.#y -= SHOT_SPEED;
    if (this.#y === CEILING_Y) this.#burst(field);
    else if (field.stage.strike(this, PLAYER_SHOT, this.#x, this.#y)) this.#hit(field);
  }

  #hit(field: Playfield): void {
    field.terrain.erode(PLAYER_SHOT, this.#x, this.#y);
    if (this.#y <= LOWEST_SAUCER_HIT_Y) {
      field.saucer.explode(field);
      this.#end(field);
      return;
    }
    const victim = invaderBlamedFor(this.#x, this.#y, field);
    if (victim) this.#kill(victim, field);
    else this.#burst(field);
  }

  #kill(victim: Invader, field: Playfield): void {
    this.#state = State.SPENT;
    this.#endsAt = field.clock + EXPLOSION_FRAMES;
    field.fleet.group.kill(victim);
    field.explosion.showAt(victim.position);
    field.emit({ type: "kill", points: victim.points, ...victim.position });
    field.referee.award(victim.points, field);
  }

  #burst(field: Playfield): void {
    this.#state = State.BURSTING;
    this.#endsAt = field.clock + BURST_FRAMES;
    field.terrain.erode(PLAYER_BURST, this.#burstX, this.#burstY);
  }

  #end(field: Playfield): void {
    this.#state = State.READY;
    field.saucer.countShot();
  }
}

/** The arcade never learns what a shot touched. It works out which cell of the rack the shot is in. */
function invaderBlamedFor(x: number, y: number, { fleet, settings }: Playfield): Invader | undefined {
  const row = Math.ceil((fleet.origin.y + 10 - y) / PITCH) - 1;
  const column = columnAt(x, fleet.origin);
  const wrapsRound = settings.farShieldBug && row >= 0 && column > COLUMNS;
  return wrapsRound ? fleet.group.at(row + 1, column - COLUMNS) : fleet.group.at(row, column);
}
