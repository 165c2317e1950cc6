import { findsOf, mostSoupsExplode, type Problem, type SoupCensus } from "../../../life/index.ts";
import { counted, titleOf } from "../../../render/life/search/words.ts";
import { startProgress } from "../../progress.ts";
import { printProblems } from "../../report.ts";
import { writeState } from "./state.ts";

const REDRAW_MILLISECONDS = 500;
/** A search of up to so many soups ends soon enough under any rule. */
const FEW_SOUPS = 100;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface MonitorOptions {
  readonly soups: number;
  readonly state?: string;
  readonly keepGoing?: boolean;
}

/** Follows a search: saves it, shows how it is going, and stops it for a signal or for a rule that explodes. */
export class Monitor {
  census: SoupCensus;
  /** Why it stopped early, if it did. */
  stoppedBy: Problem | undefined;
  /** Those that have been printed already. */
  readonly warnings: Problem[] = [];
  readonly #options: MonitorOptions;
  readonly #soupsBefore: number;
  readonly #began = performance.now();
  readonly #controller = new AbortController();
  readonly #progress = startProgress();
  readonly #timer = setInterval(() => this.#progress.update(() => this.#status()), REDRAW_MILLISECONDS);

  constructor(start: SoupCensus, options: MonitorOptions) {
    this.census = start;
    this.#options = options;
    this.#soupsBefore = start.soups;
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Soups a second in this run, if it has counted any. */
  get rate(): number | undefined {
    const rate = (1000 * (this.census.soups - this.#soupsBefore)) / (performance.now() - this.#began);
    return rate > 0 ? Number(rate.toPrecision(rate < 1 ? 1 : rate < 100 ? 2 : 3)) : undefined;
  }

  readonly record = (census: SoupCensus): void => {
    const { state, soups, keepGoing } = this.#options;
    this.census = census;
    if (state !== undefined) writeState(state, census);
    if (this.signal.aborted || !mostSoupsExplode(census)) return;
    const problem = {
      code: "rule-explodes",
      message: `Most soups explode under ${census.rule}, or never settle, so a search finds little.`,
    };
    if (keepGoing || soups <= FEW_SOUPS || census.soups >= soups) this.warn(problem);
    else this.#stop({ ...problem, remedies: [{ option: "keepGoing", when: "to search it all the same" }] });
  };

  /** Prints it at once, unless it has been said before. */
  readonly warn = (problem: Problem): void => {
    if (this.warnings.some(({ message }) => message === problem.message)) return;
    this.warnings.push(problem);
    this.#progress.done();
    printProblems("warning", [problem]);
  };

  close(): void {
    clearInterval(this.#timer);
    this.#progress.done();
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
  }

  readonly #interrupt = (): void => {
    const advice = this.#options.state === undefined ? "" : " The same command goes on from there.";
    this.#stop({
      code: "interrupted",
      message: `Interrupted before all ${counted(this.#options.soups, "soup")} were counted.${advice}`,
    });
  };

  #stop(problem: Problem): void {
    this.stoppedBy ??= problem;
    this.#controller.abort();
  }

  #status(): string {
    const finds = findsOf(this.census);
    const done = `${counted(this.census.soups)} of ${counted(this.#options.soups, "soup")}`;
    const rate = this.rate === undefined ? "" : `, ${counted(this.rate)} a second`;
    return finds[0] ? `${done}${rate}; ${counted(finds.length, "kind")}, rarest ${titleOf(finds[0])}` : done + rate;
  }
}
