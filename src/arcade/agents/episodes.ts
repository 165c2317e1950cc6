import { whole } from "../../core/arguments.ts";
import { ParlourError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import type { ArcadeGame } from "../game.ts";
import { checkedAction, checkValue, type Optional } from "../options.ts";
import type { GameTypes } from "../rules.ts";
import { restoreSnapshot, takeSnapshot } from "../snapshot.ts";
import type { Tape } from "../tape.ts";
import { type EnvironmentOptions, persistOptions } from "./environment-options.ts";
import type { Training } from "./training.ts";

/**
 * One game after another, with all the chance that an environment adds to them.
 * @internal
 */
export class Episodes<T extends GameTypes, Options extends EnvironmentOptions> {
  readonly #training: Training<T>;
  #options: Options;
  #game: ArcadeGame<T>;
  #random: Random;
  #lastAction = 0;
  #hasStarted = false;
  /** Set only with episodic life, and only if the game goes on. */
  #hasLostALife = false;

  constructor(training: Training<T>, options: Options, firstSeed = 0) {
    this.#training = training;
    this.#options = options;
    this.#game = training.rules.newGame();
    this.#random = Random.seeded(firstSeed);
  }

  get options(): Options {
    return this.#options;
  }

  get game(): ArcadeGame<T> {
    return this.#game;
  }

  get isTerminated(): boolean {
    return this.#hasLostALife || this.#game.over;
  }

  get isTruncated(): boolean {
    return !this.isTerminated && this.#isOutOfTime;
  }

  get hasEnded(): boolean {
    return this.isTerminated || this.#isOutOfTime;
  }

  /** Without a seed the generator carries on, and so does a game that has only lost a life. */
  start(seed?: number): void {
    if (seed !== undefined) {
      checkSeed(seed);
      this.#random = Random.seeded(seed);
    }
    const carriesOn = seed === undefined && this.#hasLostALife && !this.#isOutOfTime;
    this.#hasLostALife = false;
    if (!carriesOn) this.#startGame();
  }

  /** Plays one step, and gives the points gained. */
  step(action: number): number {
    checkedAction(action, this.#training.rules.actionLetters.length);
    if (!this.#hasStarted || this.hasEnded) {
      throw new ParlourError("needs-reset", "No episode is under way. Reset the environment to start one.");
    }
    const { frameSkip, stickyActions, episodicLife } = this.#options;
    const { player } = this.#game.field;
    const before = player.score;
    for (let frame = 0; frame < frameSkip && !this.hasEnded; frame++) {
      if (this.#random.fraction() >= stickyActions) this.#lastAction = action;
      const { lives } = player;
      this.#game.update(this.#lastAction);
      if (episodicLife) this.#hasLostALife = player.lives < lives && player.lives > 0;
    }
    return player.score - before;
  }

  snapshot(): Uint8Array {
    return takeSnapshot(this.#training.rules, "environment", (tape) => this.#persist(tape));
  }

  restore(snapshot: Uint8Array): void {
    restoreSnapshot(this.#training.rules, "environment", snapshot, (tape) => this.#persist(tape));
  }

  get #isOutOfTime(): boolean {
    return this.#game.frame >= this.#options.maxFrames;
  }

  #startGame(): void {
    const { rules, openingFrames, drawSettings } = this.#training;
    const { lives, practice, autoFire, randomStart, maxFrames } = this.#options;
    this.#game = rules.newGame({ lives, practice, autoFire, ...drawSettings?.(this.#random) } as Optional<
      T["settings"]
    >);
    this.#lastAction = 0;
    this.#hasStarted = true;
    const idleFrames = Math.min(openingFrames + this.#random.below(randomStart + 1), maxFrames - 1);
    while (this.#game.frame < idleFrames) this.#game.update();
  }

  #persist(tape: Tape): void {
    this.#options = persistOptions(this.#options, tape);
    this.#random = tape.random(this.#random);
    this.#lastAction = tape.int(this.#lastAction);
    this.#hasStarted = tape.flag(this.#hasStarted);
    this.#hasLostALife = tape.version >= 2 && tape.flag(this.#hasLostALife);
    this.#game.persist(tape);
  }
}

export function checkSeed(seed: unknown, most: number = Number.MAX_SAFE_INTEGER): void {
  checkValue("seed", seed, whole(0, most));
}
