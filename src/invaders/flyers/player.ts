import type { Persistent, Tape } from "../../arcade/tape.ts";
import type { Playfield } from "./playfield.ts";
import { type Heading, RACK_SIZE, RIGHT, startOfWave } from "./rack.ts";
import { SHIELD_WORDS } from "./terrain.ts";

const SCORE_WRAPS_AT = 10_000;

/** All that is a player's own, and waits for them while the other plays. */
export class Player implements Persistent {
  score = 0;
  lives: number;
  wave = 1;
  hasHadExtraLife = false;
  /** The rack and the shields that the player's next round starts with. */
  readonly rack = { ...startOfWave(1), heading: RIGHT as Heading, survivors: new Int16Array(RACK_SIZE).fill(1) };
  readonly shields: Int32Array = new Int32Array(SHIELD_WORDS);
  hasNewShields = true;

  constructor(lives: number) {
    this.lives = lives;
  }

  /** The four digits that the arcade keeps. The display and the invaders' rate of fire go by them. */
  get shownScore(): number {
    return this.score % SCORE_WRAPS_AT;
  }

  moveOnToNextWave(): void {
    this.wave++;
    Object.assign(this.rack, startOfWave(this.wave), { heading: RIGHT });
    this.rack.survivors.fill(1);
    this.hasNewShields = true;
  }

  /** Remembers the wave as it stands. */
  leave({ fleet, terrain }: Playfield): void {
    Object.assign(this.rack, fleet.origin, { heading: fleet.heading });
    this.rack.survivors.set(fleet.group.survivors);
    terrain.copyShieldsTo(this.shields);
    this.hasNewShields = false;
  }

  persist(tape: Tape): void {
    this.score = tape.int(this.score);
    this.lives = tape.int(this.lives);
    this.wave = tape.int(this.wave);
    this.hasHadExtraLife = tape.flag(this.hasHadExtraLife);
    this.hasNewShields = tape.flag(this.hasNewShields);
    this.rack.x = tape.int(this.rack.x);
    this.rack.y = tape.int(this.rack.y);
    this.rack.heading = tape.int(this.rack.heading);
    tape.ints(this.rack.survivors);
    tape.ints(this.shields);
  }
}
