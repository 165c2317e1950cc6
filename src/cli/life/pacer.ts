import { ParlourError, type Problem } from "../../life/index.ts";
import { startProgress } from "../progress.ts";
import { EXIT, printJson, printProblems } from "../report.ts";
import { grouped } from "./figures.ts";

/** Something that runs in slices, as a `Universe` does. */
export interface Runner {
  readonly generation: bigint;
  readonly population: bigint;
  /** What is slowing it. */
  readonly warnings?: readonly Problem[];
  advance(generations: bigint, options: { readonly budget: number }): bigint;
}

/** About how long the work goes on before Ctrl-C, a closed pipe and the progress line get their turn. */
export const SLICE_MILLISECONDS = 100;

/** Runs long work in slices, with a progress line, so that Ctrl-C is heard. An interruption ends the command at once, before it has written any file. */
export class Pacer {
  readonly #progress = startProgress();
  readonly #json: boolean;
  #nextYield = performance.now() + SLICE_MILLISECONDS;
  #hasWarned = false;
  #status = (): string => "the start";

  private constructor(json: boolean) {
    this.#json = json;
  }

  static async run<Result>(
    { json = false }: { readonly json?: boolean },
    work: (pacer: Pacer) => Promise<Result>,
  ): Promise<Result> {
    const pacer = new Pacer(json);
    process.on("SIGINT", pacer.#interrupt);
    try {
      const result = await work(pacer);
      // A signal that came during the last slice would otherwise be lost.
      await new Promise(setImmediate);
      return result;
    } finally {
      pacer.#progress.done();
      process.off("SIGINT", pacer.#interrupt);
    }
  }

  /** Runs to a generation, which may be a step on the way to `goal`. */
  async reach(runner: Runner, generation: bigint, goal = generation): Promise<void> {
    const status = (): string => `generation ${grouped(runner.generation)} of ${grouped(goal)}`;
    while (runner.generation < generation) {
      runner.advance(generation - runner.generation, { budget: SLICE_MILLISECONDS });
      this.#warn(runner);
      if (runner.generation < goal) await this.yieldIfDue(status);
    }
  }

  /** Lets events in, if a slice's time has passed. `status` says how far the work has got. */
  async yieldIfDue(status: () => string): Promise<void> {
    this.#status = status;
    if (performance.now() < this.#nextYield) return;
    this.#progress.update(() => `At ${status()}`);
    await new Promise(setImmediate);
    this.#nextYield = performance.now() + SLICE_MILLISECONDS;
  }

  /** Writes results that come while the work goes on, and waits if their reader is slow. */
  async print(text: string): Promise<void> {
    if (process.stdout.isTTY) this.#progress.done();
    // A closed pipe never drains, but it does answer a write.
    if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.write("", resolve));
  }

  /** A run that crawls may never reach its report, so the reason is given at once. */
  #warn({ warnings = [] }: Runner): void {
    if (this.#hasWarned || warnings.length === 0) return;
    this.#hasWarned = true;
    this.#progress.done();
    printProblems("warning", warnings);
  }

  readonly #interrupt = (): void => {
    this.#progress.done();
    const problem = new ParlourError("interrupted", `Interrupted at ${this.#status()}.`).toProblem();
    printProblems("error", [problem]);
    if (this.#json) printJson({ problems: [problem] });
    process.exit(EXIT.interrupted);
  };
}
