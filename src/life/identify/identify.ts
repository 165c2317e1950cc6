import { ParlourError } from "../../core/errors.ts";
import { type Integer, inRange, toCount } from "../arguments.ts";
import type { Pattern } from "../pattern.ts";
import { type Identity, identity } from "./identity.ts";
import { Lab, type Work } from "./lab.ts";
import { subjectOf } from "./subject.ts";
import { Watch } from "./watch.ts";

/** The default limits. The population may also grow by twice what it starts at. */
export const IDENTIFY_LIMITS = { generations: 100_000, population: 250_000 } as const;

/** A number is kept for every generation watched. */
const MOST_GENERATIONS = 50_000_000;

/** When `identify` gives up. */
export interface IdentifyOptions {
  /** How many generations to watch before answering `unknown`. A proof may look further ahead. */
  readonly maxGenerations?: Integer | undefined;
  /** The population past which to answer `unknown`. */
  readonly maxPopulation?: Integer | undefined;
  /** In megabytes, as for a `Universe`. */
  readonly maxMemory?: number | undefined;
}

/** Works out what a pattern is, in slices, so that the caller can show progress or give up. */
export class Identifier {
  readonly #lab: Lab;
  readonly #watch: Watch;
  #work: Work<Identity> | undefined;
  #identity: Identity | undefined;

  constructor(pattern: Pattern, options: IdentifyOptions = {}) {
    const subject = subjectOf(pattern);
    const generations = Number(toCount("maxGenerations", options.maxGenerations ?? IDENTIFY_LIMITS.generations));
    const population = options.maxPopulation ?? BigInt(IDENTIFY_LIMITS.population) + 2n * subject.population;
    const limits = {
      maxGenerations: inRange("The limit on generations", generations, 0, MOST_GENERATIONS),
      maxPopulation: Number(toCount("maxPopulation", population)),
    };
    this.#lab = new Lab(subject, options.maxMemory);
    this.#watch = new Watch(this.#lab, subject);
    this.#work = this.#watch.verdict(limits);
  }

  /** How many generations it has watched so far. */
  get generation(): number {
    return this.#watch.time;
  }

  /** Does about `budget` milliseconds of work. Gives the answer once there is one, and has then freed its memory. */
  work(budget: number): Identity | undefined {
    if (this.#identity) return this.#identity;
    const work = this.#work;
    if (!work) throw new ParlourError("disposed", "This Identifier has been disposed of. Make a new one.");
    try {
      let step = work.next();
      for (let spent = 0; !step.done; step = work.next()) {
        spent += step.value;
        if (spent >= budget) return undefined;
      }
      this.#identity = step.value;
    } catch (error) {
      this.dispose();
      throw error;
    }
    this.dispose();
    return this.#identity;
  }

  /** For a caller whose time is up. Frees its memory, and gives `unknown` unless it already had an answer. */
  giveUp(): Identity {
    this.dispose();
    this.#identity ??= this.#watch.proved ?? identity("unknown", { limit: "time" });
    return this.#identity;
  }

  /** Frees its memory, with no answer. */
  dispose(): void {
    if (this.#work) this.#lab.dispose();
    this.#work = undefined;
  }
}

/** What a pattern is: its kind, period, speed and apgcode, or when it settles and into what. */
export function identify(pattern: Pattern, options: IdentifyOptions = {}): Identity {
  const identifier = new Identifier(pattern, options);
  for (;;) {
    const answer = identifier.work(Number.POSITIVE_INFINITY);
    if (answer) return answer;
  }
}
