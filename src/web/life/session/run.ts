import type { Universe } from "../../../life/index.ts";
import type { Speed } from "../speeds.ts";
import { breathe, SLICE_MS } from "./breathe.ts";

/** Either to run on at a speed, or to reach a generation as soon as possible. */
export type Goal = { readonly speed: Speed } | { readonly generation: bigint };

const BUDGET = 4;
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
    return "speed" in goal ? this.#runAt(goal.speed) : this.#advance(goal.generation - this.#universe.generation);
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

  async #advance(generations: bigint): Promise<void> {
    let left = generations;
    while (left > 0n && !this.#isStopped) {
      const before = left;
      const deadline = performance.now() + this.#sliceMs;
      do left -= this.#universe.advance(left, { budget: BUDGET });
      while (left > 0n && performance.now() < deadline);
      const paused = performance.now();
      if (left < before) this.#onProgress();
      await breathe();
      // A large pattern is slow to count and to draw. Longer slices keep most of the time for running it.
      this.#sliceMs = Math.max(SLICE_MS, Math.min(LONGEST_SLICE_MS, 2 * (performance.now() - paused)));
    }
  }
}
