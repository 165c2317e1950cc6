import { advanceOnWorld, type Bounds, type Pattern, type Rule, type Viewport } from "../../life/index.ts";
import type { Simulation } from "./engines.ts";
import type { Runner } from "./pacer.ts";

/** Runs a pattern that can only be asked for a later one, in steps that are sized by how long the last took. */
export class Stepper<Value extends Omit<Runner, "advance">> implements Runner {
  pattern: Value;
  readonly #after: (pattern: Value, generations: bigint) => Value;
  #step = 1n;

  constructor(pattern: Value, after: (pattern: Value, generations: bigint) => Value) {
    this.pattern = pattern;
    this.#after = after;
  }

  get generation(): bigint {
    return this.pattern.generation;
  }

  get population(): bigint {
    return this.pattern.population;
  }

  advance(generations: bigint, { budget }: { readonly budget: number }): bigint {
    const step = generations < this.#step ? generations : this.#step;
    const start = performance.now();
    this.pattern = this.#after(this.pattern, step);
    this.#step = performance.now() - start < budget ? 2n * step : (step + 1n) / 2n;
    return step;
  }
}

export class WorldSimulation extends Stepper<Pattern> implements Simulation {
  constructor(pattern: Pattern) {
    super(pattern, advanceOnWorld);
  }

  get rule(): Rule {
    return this.pattern.rule;
  }

  get background(): 0 | 1 {
    return this.pattern.background;
  }

  get bounds(): Bounds | null {
    return this.pattern.bounds;
  }

  viewport(viewport: Viewport): Uint8Array {
    return this.pattern.viewport(viewport);
  }

  snapshot(): Pattern {
    return this.pattern;
  }

  /** A world is ordinary garbage. */
  dispose(): void {}
}
