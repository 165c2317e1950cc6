import { dateOrderOf, parseDate } from "../../core/dates.ts";
import { limitError, ParlourError, type Problem } from "../../core/errors.ts";
import { quote, tidyName } from "../../core/text.ts";
import { formatGame } from "../notation/format.ts";
import { gameOf } from "../scoring/game.ts";
import type { Referee } from "../scoring/referee.ts";
import { type Rules, rulesNamed } from "../scoring/rules.ts";
import { audit, type Recorded } from "./audit.ts";
import type { Absence, GameRecord, ReadScoresOptions, RecordDetails, ScoreFile } from "./record.ts";

/** A record's details as a reader finds them: the date is still as it was written. */
export interface Entry extends RecordDetails {
  readonly rules: Rules;
  readonly frameBowlers?: readonly string[] | undefined;
}

export const MOST_GAMES = 2_000_000;
const MOST_PROBLEMS_LISTED = 10_000;
const MOST_SLIP_SEARCHES = 200;
const LONGEST_NAME = 200;
const GAMES_BETWEEN_REPORTS = 4096;

/** Gathers the games and problems of one file, whatever its layout. */
export class Collector {
  readonly options: ReadScoresOptions;
  readonly rules: Rules;
  private readonly games: GameRecord[] = [];
  private readonly absences: Absence[] = [];
  private readonly problems: Problem[] = [];
  private readonly warnings: Problem[] = [];
  private readonly names = new Map<string, string>();
  private problemCount = 0;

  constructor(options: ReadScoresOptions) {
    this.options = options;
    this.rules = rulesNamed(options.rules);
  }

  get isEmpty(): boolean {
    return this.games.length + this.absences.length + this.problemCount === 0;
  }

  /** Tidies a name, and keeps one copy of it however many games cite it. */
  name(text: string | undefined): string | undefined {
    if (!text) return undefined;
    if (text.length > LONGEST_NAME) throw limitError(`The name ${quote(text)}`, LONGEST_NAME, "characters");
    if (!this.names.has(text)) this.names.set(text, tidyName(text));
    return this.names.get(text) || undefined;
  }

  addBalls(entry: Entry, referee: Referee, recorded: Recorded = {}): void {
    const game = gameOf(referee);
    this.add(entry, game.total, game.finished, formatGame(game));
    if (recorded.total === undefined && !recorded.running) return;
    const problem = audit(game, recorded, { findSlips: this.problemCount < MOST_SLIP_SEARCHES });
    if (problem) this.problem(problem, entry.line);
  }

  addTotal(entry: Entry, total: number): void {
    const { title, perfectGame } = entry.rules;
    if (!(total >= 0 && total <= perfectGame)) {
      throw new ParlourError(
        "impossible-total",
        `A game of ${total} is impossible. ${title} runs from 0 to ${perfectGame}.`,
      );
    }
    this.add(entry, total, true, undefined);
  }

  addAbsence({ rules: _, frameBowlers: __, ...details }: Entry, reason: Absence["reason"]): void {
    if (this.absences.length < MOST_GAMES) this.absences.push({ ...details, file: this.options.file, reason });
  }

  /** Runs the reading of one row or game, so that its failure costs no other. */
  attempt(line: number | undefined, read: () => void, entry?: Entry): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      this.problem(error.toProblem(), line);
      if (entry?.bowler) this.addAbsence(entry, "unreadable");
    }
    if (this.games.length > MOST_GAMES) throw limitError("The file", MOST_GAMES, "games");
  }

  problem(problem: Problem, line = problem.line): void {
    if (++this.problemCount <= MOST_PROBLEMS_LISTED) this.problems.push(this.placed(problem, line));
  }

  warn(warning: Problem, line = warning.line): void {
    if (this.warnings.length < MOST_PROBLEMS_LISTED) this.warnings.push(this.placed(warning, line));
  }

  /** For what is true of a whole file, and worth saying at the first place only. */
  warnOnce(warning: Problem, line: number | undefined): void {
    if (!this.warnings.some(({ code }) => code === warning.code)) this.warn(warning, line);
  }

  finish(): ScoreFile {
    this.settleDates([...this.games, ...this.absences]);
    const unlisted = this.problemCount - MOST_PROBLEMS_LISTED;
    const problems = this.problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    if (unlisted > 0)
      problems.push(this.placed({ code: "more-problems", message: `${unlisted} more are not listed.` }));
    return { games: this.games, absences: this.absences, problems, warnings: this.warnings };
  }

  private add(entry: Entry, total: number, finished: boolean, marks: string | undefined): void {
    const { bowler, team, event, date, week, game, substituteFor, frameBowlers, line } = entry;
    const { file, onProgress } = this.options;
    const rules = entry.rules.name;
    // One literal with every field keeps a million records small.
    const count = this.games.push({
      bowler,
      team,
      event,
      date,
      week,
      game,
      substituteFor,
      rules,
      total,
      finished,
      marks,
      frameBowlers,
      file,
      line,
    });
    if (count % GAMES_BETWEEN_REPORTS === 0) onProgress?.(count);
  }

  private placed(problem: Problem, line?: number): Problem {
    const { file } = this.options;
    return { ...problem, ...(file !== undefined && { file }), ...(line !== undefined && { line }) };
  }

  /** Dates wait for the end of the file, because any one of them may show whether days or months come first. */
  private settleDates(records: readonly { date?: string | undefined; line?: number | undefined }[]): void {
    const firstLines = new Map<string, number | undefined>();
    for (const { date, line } of records) if (date && !firstLines.has(date)) firstLines.set(date, line);
    const order = this.options.dateOrder ?? dateOrderOf(firstLines.keys());
    const dates = new Map<string | undefined, string | undefined>();
    const ambiguous: Problem[] = [];
    for (const [text, line] of firstLines) {
      try {
        dates.set(text, parseDate(text, order));
        if (!dates.get(text))
          this.warn({ code: "bad-date", message: `${quote(text)} is not a date. Write it as 2026-03-14.` }, line);
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        ambiguous.push({ ...error.toProblem(), line });
      }
    }
    if (ambiguous[0]) this.problem(ambiguous[0]);
    for (const record of records) record.date = dates.get(record.date);
  }
}
