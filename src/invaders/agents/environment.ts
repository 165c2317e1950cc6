import { checkedAction } from "../action.ts";
import type { Game } from "../game.ts";
import { checkValue, type Some, whole } from "../options.ts";
import { restoreSnapshot, takeSnapshot } from "../snapshot.ts";
import { checkedEnvironmentOptions, type EnvironmentOptions } from "./environment-options.ts";
import { Episodes } from "./episodes.ts";
import {
  OBSERVERS,
  type ObservationKind,
  type ObservationSpace,
  type Observations,
  type Observer,
} from "./observations.ts";

/** What an agent learns from a reset, a step or a restore. */
export interface Step<Kind extends ObservationKind = ObservationKind> {
  /** The same array every time. Copy it to keep it. */
  readonly observation: Observations[Kind];
  /** Points gained. */
  readonly reward: number;
  /** The game is over. */
  readonly terminated: boolean;
  /** The game has reached `maxFrames`. */
  readonly truncated: boolean;
  readonly info: { readonly frame: number; readonly score: number; readonly lives: number; readonly wave: number };
}

/** Invaders for an agent, in the manner of Gymnasium. */
export class Environment<Kind extends ObservationKind = "state"> {
  readonly #episodes: Episodes<EnvironmentOptions<Kind>>;
  readonly #observer: Observer<Observations[Kind]>;
  readonly #observation: Observations[Kind];

  constructor(options: Some<EnvironmentOptions<Kind>> = {}) {
    this.#episodes = new Episodes(checkedEnvironmentOptions(options));
    this.#observer = OBSERVERS[this.options.observation];
    this.#observation = this.#observer.allocate(1);
  }

  get options(): EnvironmentOptions<Kind> {
    return this.#episodes.options;
  }

  get observationSpace(): ObservationSpace {
    return this.#observer.space;
  }

  /** This episode's game, to draw, to show to a bot, or to save with `toReplay()`. */
  get game(): Game {
    return this.#episodes.game;
  }

  /** Starts an episode. Without a seed the generator carries on, from seed 0 at first. */
  reset(seed?: number): Step<Kind> {
    if (seed !== undefined) checkValue("seed", seed, whole(0, Number.MAX_SAFE_INTEGER));
    this.#episodes.start(seed);
    return this.#observe(0);
  }

  /** Holds an action for `frameSkip` frames, or until the episode ends. */
  step(action: number): Step<Kind> {
    return this.#observe(this.#episodes.step(checkedAction(action)));
  }

  /** The game, the generator, the last action and the options. */
  snapshot(): Uint8Array {
    return takeSnapshot("environment", (tape) => this.#episodes.persist(tape));
  }

  /** Carries on from a snapshot, from any process. Only the kind of observation stays this environment's own. */
  restore(snapshot: Uint8Array): Step<Kind> {
    restoreSnapshot("environment", snapshot, (tape) => this.#episodes.persist(tape));
    return this.#observe(0);
  }

  #observe(reward: number): Step<Kind> {
    const { field, frame, over } = this.game;
    const { score, lives, wave } = field.player;
    this.#observer.write(field, this.#observation);
    const truncated = this.#episodes.isTruncated;
    return { observation: this.#observation, reward, terminated: over, truncated, info: { frame, score, lives, wave } };
  }
}
