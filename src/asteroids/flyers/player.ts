import type { Persistent, Tape } from "../../arcade/tape.ts";
import type { Space } from "./space.ts";

export const MOST_LIVES = 255;
const EXTRA_LIFE_EVERY = 10_000;
const SCORE_WRAPS_AT = 100_000;

export class Player implements Persistent {
  score = 0;
  lives: number;
  wave = 1;

  constructor(lives: number) {
    this.lives = lives;
  }

  /** The five digits that the arcade keeps. The display and the saucers go by them. */
  get shownScore(): number {
    return this.score % SCORE_WRAPS_AT;
  }

  award(points: number, space: Space): void {
    const earnsALife = (this.score % EXTRA_LIFE_EVERY) + points >= EXTRA_LIFE_EVERY;
    this.score += points;
    if (!earnsALife) return;
    this.lives = Math.min(MOST_LIVES, this.lives + 1);
    space.emit({ type: "extra-life" });
  }

  persist(tape: Tape): void {
    this.score = tape.int(this.score);
    this.lives = tape.int(this.lives);
    this.wave = tape.int(this.wave);
  }
}
