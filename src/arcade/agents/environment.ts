import type { ArcadeGame } from "../game.ts";
import type { Optional } from "../options.ts";
import type { GameTypes } from "../rules.ts";
import { checkedEnvironmentOptions, type EnvironmentOptions } from "./environment-options.ts";
import { Episodes } from "./episodes.ts";
import {
  type ObservationKind,
  type ObservationSpace,
  type Observations,
  type Observer,
  observerFor,
} from "./observations.ts";
import type { Training } from "./training.ts";

/** What an agent learns from a reset, a step or a restore. */
export interface Step<Kind extends ObservationKind = ObservationKind> {
  /** The same array every time. Copy it to keep it. */
  readonly observation: Observations[Kind];
  /** Points gained. */
  readonly reward: number;
  /** The game is over or, with `episodicLife`, a life is lost. */
  readonly terminated: boolean;
  /** The game has reached `maxFrames`. */
  readonly truncated: boolean;
  readonly info: { readonly frame: number; readonly score: number; readonly lives: number; readonly wave: number };
}

/** A game for an agent, in the manner of Gymnasium. */
export class ArcadeEnvironment<T extends GameTypes, Kind extends ObservationKind> {
  readonly #episodes: Episodes<T, EnvironmentOptions<Kind>>;
  readonly #observer: Observer<T["field"], Observations[Kind]>;
  readonly #observation: Observations[Kind];

  /** @internal */
  constructor(training: Training<T>, options: Optional<EnvironmentOptions<Kind>>) {
    this.#episodes = new Episodes(training, checkedEnvironmentOptions(training.rules, options));
    this.#observer = observerFor(training, this.options.observation);
    this.#observation = this.#observer.allocate(1);
  }

  get options(): EnvironmentOptions<Kind> {
    return this.#episodes.options;
  }

  get observationSpace(): ObservationSpace {
    return this.#observer.space;
  }

  /** This episode's game, to draw, to show to a bot, or to save with `toReplay()`. */
  get game(): ArcadeGame<T> {
    return this.#episodes.game;
  }

  /** Starts an episode. Without a seed the generator carries on, from seed 0 at first. */
  reset(seed?: number): Step<Kind> {
    this.#episodes.start(seed);
    return this.#observe(0);
  }

  /** Holds an action for `frameSkip` frames, or until the episode ends. */
  step(action: number): Step<Kind> {
    return this.#observe(this.#episodes.step(action));
  }

  /** The game, the generator, the last action and the options. */
  snapshot(): Uint8Array {
    return this.#episodes.snapshot();
  }

  /** Carries on from a snapshot, from any process. Only the kind of observation stays this environment's own. */
  restore(snapshot: Uint8Array): Step<Kind> {
    this.#episodes.restore(snapshot);
    return this.#observe(0);
  }

  #observe(reward: number): Step<Kind> {
    const { field, frame } = this.game;
    const { score, lives, wave } = field.player;
    this.#observer.write(field, this.#observation);
    const { isTerminated: terminated, isTruncated: truncated } = this.#episodes;
    return { observation: this.#observation, reward, terminated, truncated, info: { frame, score, lives, wave } };
  }
}
