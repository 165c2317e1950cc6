import { type Signal, signal } from "@preact/signals";
import { Identifier, type Identity, type Pattern, Universe } from "../../../life/index.ts";
import type { Speed } from "../speeds.ts";
import { everyFrame } from "./frames.ts";

const MAX_MEMORY = 256;
const DOUBLING_MS = 250;
const IDENTIFYING_MS = 20_000;
/** A browser allows about a hundred WebAssembly memories, and choosing between the engines takes two. */
const MOST_CHOOSING = 16;

let universes = 0;

/** Runs one pattern. It holds an engine only while it is awake and has been run. */
export class Player {
  readonly start: Pattern;
  readonly now: Signal<Pattern>;
  readonly isPlaying = signal(false);
  readonly #speed: { readonly value: Speed };
  readonly #onError: (error: unknown) => void;
  #universe: Universe | undefined;
  #isAwake = false;
  #working: AbortController | undefined;
  /** The generations of the steps that have been asked for and not yet made. */
  #owed = 0n;
  #nextStepAt = 0;
  /** How often an exponential speed has doubled its step, and when it last did. */
  #doubled = { times: 0n, at: 0 };

  constructor(start: Pattern, speed: { readonly value: Speed }, onError: (error: unknown) => void) {
    this.start = start;
    this.now = signal(start);
    this.#speed = speed;
    this.#onError = onError;
  }

  /** While it is out of view, a player remembers its generation and its pending steps, and uses no engine or timer. */
  setAwake(isAwake: boolean): void {
    this.#isAwake = isAwake;
    this.#schedule();
    if (!isAwake) this.#release();
  }

  play(): void {
    this.#doubled = { times: 0n, at: performance.now() };
    this.isPlaying.value = true;
    this.#schedule();
  }

  pause(): void {
    this.#owed = 0n;
    this.isPlaying.value = false;
    this.#schedule();
  }

  step(generations: bigint): void {
    if (this.isPlaying.value) this.pause();
    this.#owed += generations;
    this.#schedule();
  }

  rewind(): void {
    this.pause();
    this.#universe?.restore(this.start);
    this.now.value = this.start;
  }

  /** What the pattern is, from its start. Gives nothing if `stop` aborts first. */
  identify(stop: AbortSignal): Promise<Identity | undefined> {
    return new Promise((resolve, reject) => {
      const identifier = new Identifier(this.start, { maxMemory: MAX_MEMORY });
      const done = new AbortController();
      const giveUpAt = performance.now() + IDENTIFYING_MS;
      const finish = (settle: () => void): void => {
        done.abort();
        identifier.dispose();
        settle();
      };
      stop.addEventListener("abort", () => finish(() => resolve(undefined)), { signal: done.signal });
      everyFrame((deadline) => {
        try {
          let identity = deadline > giveUpAt ? identifier.giveUp() : identifier.work(1);
          while (!identity && performance.now() < deadline) identity = identifier.work(1);
          if (identity) finish(() => resolve(identity));
        } catch (error) {
          finish(() => reject(error));
        }
      }, done.signal);
    });
  }

  #schedule(): void {
    const hasWork = this.#isAwake && (this.isPlaying.value || this.#owed > 0n);
    if (hasWork === (this.#working !== undefined)) return;
    this.#working?.abort();
    this.#working = hasWork ? new AbortController() : undefined;
    if (this.#working) everyFrame((deadline) => this.#turn(deadline), this.#working.signal);
  }

  #turn(deadline: number): void {
    if (this.#owed === 0n) this.#owed = this.#stepDue(performance.now());
    if (this.#owed === 0n) return;
    try {
      const universe = this.#universe ?? this.#acquire();
      do this.#owed -= universe.advance(this.#owed, { budget: 1 });
      while (this.#owed > 0n && performance.now() < deadline);
      this.now.value = universe.snapshot();
      this.#schedule();
    } catch (error) {
      this.pause();
      this.#onError(error);
    }
  }

  #stepDue(time: number): bigint {
    const { step, stepsPerSecond, isExponential } = this.#speed.value;
    if (time < this.#nextStepAt) return 0n;
    // Frames do not come exactly on time, so a step may be made up for, but only the last one.
    this.#nextStepAt = Math.max(this.#nextStepAt + 1000 / stepsPerSecond, time + 500 / stepsPerSecond);
    if (!isExponential) this.#doubled = { times: 0n, at: time };
    else if (time - this.#doubled.at >= DOUBLING_MS) this.#doubled = { times: this.#doubled.times + 1n, at: time };
    return step << this.#doubled.times;
  }

  #acquire(): Universe {
    const single = this.start.rule.grid ? "tiles" : "hashlife";
    this.#universe = new Universe(this.now.value, {
      maxMemory: MAX_MEMORY,
      engine: universes < MOST_CHOOSING ? "auto" : single,
    });
    universes++;
    return this.#universe;
  }

  #release(): void {
    if (this.#universe) universes--;
    this.#universe?.dispose();
    this.#universe = undefined;
  }
}
