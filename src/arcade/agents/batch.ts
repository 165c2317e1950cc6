import { whole } from "../../core/arguments.ts";
import { ParlourError } from "../../core/errors.ts";
import type { ArcadeGame } from "../game.ts";
import { checkedAction, checkValue, type Optional } from "../options.ts";
import type { GameTypes } from "../rules.ts";
import { checkedEnvironmentOptions, type EnvironmentOptions } from "./environment-options.ts";
import { checkSeed, Episodes } from "./episodes.ts";
import {
  type ObservationKind,
  type ObservationSpace,
  type Observations,
  type Observer,
  observerFor,
} from "./observations.ts";
import type { Training } from "./training.ts";

const MOST_GAMES = 4096;

/** The results of a batch, game after game. The arrays are the same every time. */
export interface BatchStep<Kind extends ObservationKind = ObservationKind> {
  readonly observations: Observations[Kind];
  readonly rewards: Int32Array;
  /** 1 or 0 for each game. */
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  readonly info: Readonly<Record<"frame" | "score" | "lives" | "wave", Int32Array>>;
}

/** Many environments that step in one call. A game that has ended starts again on its next step, as in Gymnasium. */
export class ArcadeBatch<T extends GameTypes, Kind extends ObservationKind> {
  readonly #members: readonly Episodes<T, EnvironmentOptions<Kind>>[];
  /** Each member's part of the observations. */
  readonly #parts: readonly Observations[Kind][];
  readonly #actionCount: number;
  readonly #observer: Observer<T["field"], Observations[Kind]>;
  readonly #result: BatchStep<Kind>;

  /** @internal */
  constructor(training: Training<T>, size: number, options: Optional<EnvironmentOptions<Kind>>) {
    checkValue("size", size, whole(1, MOST_GAMES));
    const checked = checkedEnvironmentOptions(training.rules, options);
    this.#actionCount = training.rules.actionLetters.length;
    this.#observer = observerFor(training, checked.observation);
    const { length } = this.#observer;
    const observations = this.#observer.allocate(size);
    this.#members = Array.from({ length: size }, (_, index) => new Episodes(training, checked, index));
    this.#parts = this.#members.map(
      (_, index) => observations.subarray(index * length, (index + 1) * length) as Observations[Kind],
    );
    const column = (): Int32Array => new Int32Array(size);
    const info = { frame: column(), score: column(), lives: column(), wave: column() };
    const [terminated, truncated] = [new Uint8Array(size), new Uint8Array(size)];
    this.#result = { observations, rewards: column(), terminated, truncated, info };
  }

  /** That of one game. */
  get observationSpace(): ObservationSpace {
    return this.#observer.space;
  }

  /** Each environment's present game. */
  get games(): ArcadeGame<T>[] {
    return this.#members.map(({ game }) => game);
  }

  /** Starts every game. Game `i` plays as an `Environment` would with `seed + i`. */
  reset(seed?: number): BatchStep<Kind> {
    if (seed !== undefined) checkSeed(seed, Number.MAX_SAFE_INTEGER - MOST_GAMES);
    const indexes = [...this.#members.keys()];
    return this.resetSome(indexes, seed === undefined ? [] : indexes.map((index) => seed + index));
  }

  /** Starts the games with these indexes, each with the seed in the same place, if any. The others stay as they are. */
  resetSome(indexes: readonly number[], seeds: readonly (number | undefined)[] = []): BatchStep<Kind> {
    const members = indexes.map((index) => this.#memberAt(index));
    for (const seed of seeds) if (seed !== undefined) checkSeed(seed);
    for (const [place, member] of members.entries()) member.start(seeds[place]);
    for (const index of indexes) this.#observe(index, 0);
    return this.#result;
  }

  /** Takes one action for each game. If any is wrong, no game moves. */
  step(actions: ArrayLike<number>): BatchStep<Kind> {
    const size = this.#members.length;
    if (actions?.length !== size) throw new ParlourError("bad-action", `Give a list of ${size} actions, one a game.`);
    for (let index = 0; index < size; index++) checkedAction(actions[index], this.#actionCount);
    let index = 0;
    for (const member of this.#members) {
      const restarts = member.hasEnded;
      if (restarts) member.start();
      this.#observe(index, restarts ? 0 : member.step(actions[index] as number));
      index++;
    }
    return this.#result;
  }

  /** One game's snapshot, which an `Environment` can restore too. */
  snapshot(index: number): Uint8Array {
    return this.#memberAt(index).snapshot();
  }

  /** Makes one game carry on from an environment's snapshot. */
  restore(index: number, snapshot: Uint8Array): BatchStep<Kind> {
    this.#memberAt(index).restore(snapshot);
    this.#observe(index, 0);
    return this.#result;
  }

  #memberAt(index: number): Episodes<T, EnvironmentOptions<Kind>> {
    checkValue("game", index, whole(0, this.#members.length - 1));
    return this.#members[index] as Episodes<T, EnvironmentOptions<Kind>>;
  }

  #observe(index: number, reward: number): void {
    const { game, isTerminated, isTruncated } = this.#members[index] as Episodes<T, EnvironmentOptions<Kind>>;
    const { rewards, terminated, truncated, info } = this.#result;
    const { score, lives, wave } = game.field.player;
    this.#observer.write(game.field, this.#parts[index] as Observations[Kind]);
    rewards[index] = reward;
    terminated[index] = Number(isTerminated);
    truncated[index] = Number(isTruncated);
    info.frame[index] = game.frame;
    info.score[index] = score;
    info.lives[index] = lives;
    info.wave[index] = wave;
  }
}
