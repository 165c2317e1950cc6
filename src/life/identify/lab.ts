import type { Pattern } from "../pattern.ts";
import { Universe, type UniverseOptions } from "../universe.ts";

/** A computation that pauses now and then, yielding the work done since the last pause, in about milliseconds. */
export type Work<Result> = Generator<number, Result, undefined>;

/** The work of handling so many cells one by one. */
export function workFor(cells: number | bigint): number {
  return 0.05 + Number(cells) / 5000;
}

/** Does all of some work without a pause. */
export function finish<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** The same work, given up once it has cost more than `budget`. */
export function* within<Result>(budget: number, work: Work<Result>): Work<Result | undefined> {
  for (let spent = 0; spent <= budget; ) {
    const step = work.next();
    if (step.done) return step.value;
    spent += step.value;
    yield step.value;
  }
  return undefined;
}

const SLICE = 5;

/** Runs experiments on one universe, in slices. */
export class Lab {
  readonly #maxMemory: number | undefined;
  #universe: Universe;
  #engine: UniverseOptions["engine"] = "auto";

  constructor(pattern: Pattern, maxMemory: number | undefined) {
    this.#maxMemory = maxMemory;
    this.#universe = new Universe(pattern, { maxMemory });
  }

  get pattern(): Pattern {
    return this.#universe.snapshot();
  }

  get generation(): bigint {
    return this.#universe.generation;
  }

  get population(): number {
    return Number(this.#universe.population);
  }

  load(pattern: Pattern, engine = this.#engine): void {
    if (engine !== this.#engine) {
      this.#universe.dispose();
      this.#universe = new Universe(pattern, { engine, maxMemory: this.#maxMemory });
      this.#engine = engine;
    } else if (pattern !== this.pattern) this.#universe.restore(pattern);
  }

  /** Advances what is loaded, unless that takes more than `patience` work. Tells whether it got there. */
  *run(generations: number, patience = Number.POSITIVE_INFINITY): Work<boolean> {
    let left = BigInt(generations);
    for (let spent = 0; left > 0n && spent < patience; spent += SLICE) {
      left -= this.#universe.advance(left, { budget: SLICE });
      if (left > 0n) yield SLICE;
    }
    return left === 0n;
  }

  *after(pattern: Pattern, generations: number): Work<Pattern> {
    this.load(pattern);
    yield* this.run(generations);
    yield workFor(pattern.population / 20n);
    return this.pattern;
  }

  dispose(): void {
    this.#universe.dispose();
  }
}
