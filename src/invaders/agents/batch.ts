import { ParlourError } from "../../core/errors.ts";
import { type Action, checkedAction } from "../action.ts";
import type { Game } from "../game.ts";
import { checkValue, type Some, whole } from "../options.ts";
import { checkedEnvironmentOptions, type EnvironmentOptions } from "./environment-options.ts";
import { Episodes } from "./episodes.ts";
import {
  OBSERVERS,
  type ObservationKind,
  type ObservationSpace,
  type Observations,
  type Observer,
} from "./observations.ts";

const MOST_GAMES = 4096;

/** The results of a batch, game after game. The arrays are the same every time. */
export interface BatchStep<Kind extends ObservationKind = ObservationKind> {
  readonly observations: Observations[Kind];
  readonly rewards: Int32Array;
  /** 1 or 0 for each game. */
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
}

/** Many environments that step in one call. A game that has ended starts again on its next step, as in Gymnasium. */
export class Batch<Kind extends ObservationKind = "state"> {
  readonly #members: readonly { episodes: Episodes<EnvironmentOptions<Kind>>; observation: Observations[Kind] }[];
  readonly #observer: Observer<Observations[Kind]>;
  readonly #result: BatchStep<Kind>;

  constructor(size: number, options: Some<EnvironmentOptions<Kind>> = {}) {
    checkValue("size", size, whole(1, MOST_GAMES));
    const checked = checkedEnvironmentOptions(options);
    this.#observer = OBSERVERS[checked.observation];
    const { length } = this.#observer;
    const observations = this.#observer.allocate(size);
    this.#members = Array.from({ length: size }, (_, index) => ({
      episodes: new Episodes(checked, index),
      observation: observations.subarray(index * length, (index + 1) * length) as Observations[Kind],
    }));
    const [terminated, truncated] = [new Uint8Array(size), new Uint8Array(size)];
    this.#result = { observations, rewards: new Int32Array(size), terminated, truncated };
  }

  /** That of one game. */
  get observationSpace(): ObservationSpace {
    return this.#observer.space;
  }

  /** Each environment's present game. */
  get games(): Game[] {
    return this.#members.map(({ episodes }) => episodes.game);
  }

  /** Starts every game. Game `i` plays as an `Environment` would with `seed + i`. */
  reset(seed?: number): BatchStep<Kind> {
    if (seed !== undefined) checkValue("seed", seed, whole(0, Number.MAX_SAFE_INTEGER - MOST_GAMES));
    for (const [index, { episodes }] of this.#members.entries()) {
      episodes.start(seed === undefined ? undefined : seed + index);
    }
    this.#result.rewards.fill(0);
    return this.#observe();
  }

  /** Takes one action for each game. If any is wrong, no game moves. */
  step(actions: ArrayLike<number>): BatchStep<Kind> {
    const size = this.#members.length;
    if (actions?.length !== size) throw new ParlourError("bad-action", `Give a list of ${size} actions, one a game.`);
    for (let index = 0; index < size; index++) checkedAction(actions[index]);
    let index = 0;
    for (const { episodes } of this.#members) {
      const restarts = episodes.hasEnded;
      if (restarts) episodes.start();
      this.#result.rewards[index] = restarts ? 0 : episodes.step(actions[index] as Action);
      index++;
    }
    return this.#observe();
  }

  #observe(): BatchStep<Kind> {
    let index = 0;
    for (const { episodes, observation } of this.#members) {
      this.#observer.write(episodes.game.field, observation);
      this.#result.terminated[index] = Number(episodes.game.over);
      this.#result.truncated[index++] = Number(episodes.isTruncated);
    }
    return this.#result;
  }
}
