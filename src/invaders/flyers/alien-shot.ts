import type { Tape } from "../../arcade/tape.ts";
import { ALIEN_BURST } from "../shapes/shots.ts";
import { overlaps, poseAt, type Sprite, type Surface } from "../shapes/sprite.ts";
import type { Flyer } from "./flyer.ts";
import type { Gunner } from "./gunners.ts";
import type { Playfield } from "./playfield.ts";
import type { Point } from "./rack.ts";
import { movesEarly } from "./screen.ts";

export const CYCLE_FRAMES = 3;
export const DEADLY_FROM_Y = 210;
export const DEADLY_TO_Y = 218;
const GROUND_Y = 228;
const BURST_FRAMES = 4 * CYCLE_FRAMES;
const DEMO_RELOAD = 8;

/** How far a shot falls in a cycle. */
export function fallPerCycle(alive: number): number {
  return alive <= 8 ? 5 : 4;
}

/** How many steps the other shots must have taken before a new one may start. */
export function reloadFor(score: number): number {
  if (score < 300) return 48;
  if (score < 1100) return 16;
  if (score < 2100) return 11;
  return score < 3100 ? 8 : 7;
}

/** One of the invaders' three shots. Its gunner decides when it has its turn and which column fires it. */
export class AlienShot implements Flyer {
  readonly #gunner: Gunner;
  /** 0 while the slot is free, 1 at launch, and one more for each move. */
  #steps = 0;
  /** When the burst ends, or 0 if the shot has not burst. */
  #endsAt = 0;
  #x = 0;
  #y = 0;

  constructor(gunner: Gunner) {
    this.#gunner = gunner;
  }

  get isFree(): boolean {
    return this.#steps === 0;
  }

  /** Where it is, while it falls. */
  get position(): Point | undefined {
    return this.#isFalling ? { x: this.#x, y: this.#y } : undefined;
  }

  reset(): void {
    this.#steps = 0;
    this.#endsAt = 0;
    this.#gunner.reset();
  }

  update(field: Playfield): void {
    if (field.clock % CYCLE_FRAMES === this.#gunner.phase) this.#takeTurn(field, true);
  }

  lateUpdate(field: Playfield): void {
    if (field.clock % CYCLE_FRAMES === this.#gunner.phase) this.#takeTurn(field, false);
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    if (this.#isFalling) return overlaps(this.#sprite, sprite, x - this.#x, y - this.#y);
    return this.#isBursting && overlaps(ALIEN_BURST, sprite, x - this.#burstX, y - this.#burstY);
  }

  draw(surface: Surface): void {
    if (this.#isFalling) surface.draw(this.#sprite, this.#x, this.#y);
    if (this.#isBursting) surface.draw(ALIEN_BURST, this.#burstX, this.#burstY);
  }

  persist(tape: Tape): void {
    this.#steps = tape.int(this.#steps);
    this.#endsAt = tape.int(this.#endsAt);
    this.#x = tape.int(this.#x);
    this.#y = tape.int(this.#y);
    this.#gunner.persist(tape);
  }

  /** A shot is first seen after its first move. */
  get #isFalling(): boolean {
    return this.#steps > 1 && !this.#isBursting;
  }

  get #isBursting(): boolean {
    return this.#endsAt !== 0;
  }

  get #sprite(): Sprite {
    return poseAt(this.#gunner.poses, this.#steps);
  }

  get #burstX(): number {
    return this.#x - 2;
  }

  get #burstY(): number {
    return this.#y + 2;
  }

  #takeTurn(field: Playfield, isEarly: boolean): void {
    if (this.isFree) this.#tryToLaunch(field);
    else if (movesEarly(this.#x) !== isEarly) return;
    else if (!this.#isBursting) this.#fall(field);
    else if (field.clock === this.#endsAt) this.#end(field);
  }

  #tryToLaunch(field: Playfield): void {
    if (this.#gunner.passes(field) || !this.#mayFire(field)) return;
    const { group, origin } = field.fleet;
    const firer = group.lowestIn(this.#gunner.nextColumn(field));
    if (!firer) return;
    this.#steps = 1;
    this.#x = firer.cellX(origin) + 7;
    this.#y = firer.cellY(origin) + 10;
  }

  #mayFire(field: Playfield): boolean {
    if (field.settings.practice || !field.cannon.drawsFire(field)) return false;
    const reload = field.isDemo ? DEMO_RELOAD : reloadFor(field.player.shownScore);
    return field.alienShots.every((shot) => shot.isFree || shot.#steps > reload);
  }

  #fall(field: Playfield): void {
    this.#steps++;
    this.#y += fallPerCycle(field.fleet.group.alive);
    if (this.#y >= GROUND_Y) this.#burst(field);
    else if (field.stage.strike(this, this.#sprite, this.#x, this.#y)) this.#hit(field);
  }

  /** The arcade goes by the height alone: whatever a shot hits down there, the cannon dies. */
  #hit(field: Playfield): void {
    if (this.#y >= DEADLY_FROM_Y && this.#y <= DEADLY_TO_Y && field.cannon.isActive) field.cannon.explode(field);
    this.#burst(field);
  }

  #burst(field: Playfield): void {
    this.#endsAt = field.clock + BURST_FRAMES;
    field.terrain.erode(this.#sprite, this.#x, this.#y);
    field.terrain.erode(ALIEN_BURST, this.#burstX, this.#burstY);
  }

  #end(field: Playfield): void {
    this.#steps = 0;
    this.#endsAt = 0;
    this.#gunner.shotEnded?.(field);
  }
}
