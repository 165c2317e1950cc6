import { ParlourError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { Action } from "../action.ts";
import { WAIT_FRAMES } from "../arcade/cannon.ts";
import { Game } from "../game.ts";
import type { Persistent, Tape } from "../stage/tape.ts";
import { type EnvironmentOptions, persistOptions } from "./environment-options.ts";

/** One game after another, with all the chance that an environment adds to them. */
export class Episodes<Options extends EnvironmentOptions> implements Persistent {
  #options: Options;
  #game = new Game();
  #random: Random;
  #lastAction: Action = Action.NOOP;
  #hasStarted = false;

  constructor(options: Options, firstSeed = 0) {
    this.#options = options;
    this.#random = Random.seeded(firstSeed);
  }

  get options(): Options {
    return this.#options;
  }

  get game(): Game {
    return this.#game;
  }

  get isTruncated(): boolean {
    return !this.#game.over && this.#game.frame >= this.#options.maxFrames;
  }

  get hasEnded(): boolean {
    return this.#game.over || this.#game.frame >= this.#options.maxFrames;
  }

  /** Without a seed, the generator carries on. */
  start(seed?: number): void {
    const { lives, practice, autoFire, randomStart, maxFrames } = this.#options;
    if (seed !== undefined) this.#random = Random.seeded(seed);
    this.#game = new Game({ lives, practice, autoFire });
    this.#lastAction = Action.NOOP;
    this.#hasStarted = true;
    // No action counts until the cannon appears, so idling before then would vary nothing.
    const idleFrames = Math.min(WAIT_FRAMES + 1 + this.#random.below(randomStart + 1), maxFrames - 1);
    while (this.#game.frame < idleFrames) this.#game.update();
  }

  /** Plays one step, and gives the points gained. */
  step(action: Action): number {
    if (!this.#hasStarted || this.hasEnded) {
      throw new ParlourError("needs-reset", "No episode is under way. Reset the environment to start one.");
    }
    const { frameSkip, stickyActions } = this.#options;
    const { player } = this.#game.field;
    const before = player.score;
    for (let frame = 0; frame < frameSkip && !this.hasEnded; frame++) {
      if (this.#random.fraction() >= stickyActions) this.#lastAction = action;
      this.#game.update(this.#lastAction);
    }
    return player.score - before;
  }

  persist(tape: Tape): void {
    this.#options = persistOptions(this.#options, tape);
    const [a, b, c, d] = this.#random.state;
    this.#random = Random.restored([tape.int(a), tape.int(b), tape.int(c), tape.int(d)]);
    this.#lastAction = tape.int(this.#lastAction);
    this.#hasStarted = tape.flag(this.#hasStarted);
    this.#game.persist(tape);
  }
}
