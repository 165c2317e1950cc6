import type { Universe } from "../../../life/index.ts";
import { log2 } from "../figures.ts";
import type { Speed } from "../speeds.ts";
import { SLICE_MS, yieldToMessages } from "./slices.ts";

/** Either to run on at a speed, or to reach a generation as soon as possible. */
export type Goal = { readonly speed: Speed } | { readonly generation: bigint; readonly isPlotted?: boolean };

const BUDGET = 4;
const SAMPLES_ON_THE_WAY = 128n;
const LONGEST_SAMPLING_MS = 700;
/** Farther than this, each pause on the way costs as much as the whole jump. */
const FARTHEST_SAMPLED = 2n ** 128n;
const LONGEST_SLICE_MS = 80;
const DOUBLING_MS = 250;
/** An exponential speed stops growing while a step takes longer than this, or the board would stand still. */
const SLOWEST_STEP_MS = 1000;

/** One spell of running. It works in short slices, so that it can be stopped between any two. */
export class Run {
  readonly goal: Goal;
  readonly #universe: Universe;
  readonly #onProgress: () => void;
  #isStopped = false;
  #sliceMs = SLICE_MS;

  constructor(universe: Universe, goal: Goal, onProgress: () => void) {
    this.#universe = universe;
    this.goal = goal;
    this.#onProgress = onProgress;
  }

  /** Settles when the goal is reached or the run is stopped. */
  go(): Promise<void> {
    const { goal } = this;
    return "speed" in goal ? this.#runAt(goal.speed) : this.#reach(goal.generation, goal.isPlotted ?? false);
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #runAt({ step: firstStep, stepsPerSecond, isExponential }: Speed): Promise<void> {
    let step = firstStep;
    let due = performance.now();
    let lastDoubled = due;
    while (!this.#isStopped) {
      const began = performance.now();
      await this.#advance(step);
      const now = performance.now();
      if (isExponential && now - lastDoubled >= DOUBLING_MS && now - began < SLOWEST_STEP_MS) {
        step *= 2n;
        lastDoubled = now;
      }
      due = Math.max(now, due + 1000 / stepsPerSecond);
      if (due > now) await new Promise((resolve) => setTimeout(resolve, due - now));
    }
  }

  /** Pauses on the way for samples, so that the plot shows more than a line, but not for long. */
  async #reach(generation: bigint, isPlotted: boolean): Promise<void> {
    const left = (): bigint => generation - this.#universe.generation;
    const stride = 1n << BigInt(Math.floor(log2(left() / SAMPLES_ON_THE_WAY + 1n)));
    const deadline = performance.now() + (isPlotted && left() <= FARTHEST_SAMPLED ? LONGEST_SAMPLING_MS : 0);
    while (!this.#isStopped && left() > stride && performance.now() < deadline) await this.#advance(stride);
    await this.#advance(left());
  }

  async #advance(generations: bigint): Promise<void> {
    let left = generations;
    while (left > 0n && !this.#isStopped) {
      const made = this.#work(left, performance.now() + this.#sliceMs);
      const paused = performance.now();
      left -= made;
      if (made > 0n) this.#onProgress();
      await yieldToMessages();
      // A large pattern is slow to count and to draw. Longer slices keep most of the time for running it.
      this.#sliceMs = Math.max(SLICE_MS, Math.min(LONGEST_SLICE_MS, 2 * (performance.now() - paused)));
    }
  }

  /** Returns how many of the generations it made by the deadline. */
  #work(generations: bigint, deadline: number): bigint {
    let made = 0n;
    do made += this.#universe.advance(generations - made, { budget: BUDGET });
    while (made < generations && performance.now() < deadline);
    return made;
  }
}
