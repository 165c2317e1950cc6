import type { Problem } from "../../../core/errors.ts";

const MOST_LISTED = 10_000;

/** The problems and warnings of one file. Past a limit, they are only counted. */
export class Findings {
  readonly warnings: Problem[] = [];
  problemCount = 0;
  /** The tab being read, which a line number alone would not tell. */
  tab: string | undefined;
  readonly #problems: Problem[] = [];
  readonly #file: string | undefined;

  constructor(file: string | undefined) {
    this.#file = file;
  }

  get problems(): Problem[] {
    const unlisted = this.problemCount - MOST_LISTED;
    return unlisted > 0
      ? [...this.#problems, this.#placed({ code: "more-problems", message: `${unlisted} more are not listed.` })]
      : this.#problems;
  }

  problem(problem: Problem, line = problem.line): void {
    if (++this.problemCount <= MOST_LISTED) this.#problems.push(this.#placed(problem, line));
  }

  warn(warning: Problem, line = warning.line): void {
    if (this.warnings.length < MOST_LISTED) this.warnings.push(this.#placed(warning, line));
  }

  /** For what is true of a whole file, and worth saying at the first place only. */
  warnOnce(warning: Problem, line: number | undefined): void {
    if (!this.warnings.some(({ code }) => code === warning.code)) this.warn(warning, line);
  }

  #placed(problem: Problem, line?: number): Problem {
    return {
      ...problem,
      ...(this.#file && { file: this.#file }),
      ...(line && { line, ...(this.tab && { tab: this.tab }) }),
    };
  }
}
