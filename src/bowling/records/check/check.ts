// Scores and audits raw records. It knows no layout.
import type { DateOrder } from "../../../core/dates.ts";
import { limitError, ParlourError } from "../../../core/errors.ts";
import { parseWholeNumber } from "../../../core/numbers.ts";
import { formulaFault, NO_VALUE } from "../../../core/sheet/model.ts";
import { quote } from "../../../core/text.ts";
import type { Absence, GameRecord } from "../../game-record.ts";
import { formatGame } from "../../notation/format.ts";
import { followFrames, followGame } from "../../notation/parse.ts";
import { gameOf } from "../../scoring/game.ts";
import { type Referee, refereeAfter } from "../../scoring/referee.ts";
import { FRAMES, type Rules, rulesNamed } from "../../scoring/rules.ts";
import { absenceIn, isNoGame, PACER, specialScoreIn } from "../cells.ts";
import type { RawDetails, RawGame, RawRecord, RawScore } from "../extract/raw.ts";
import { ballsIn } from "../extract/tree-values.ts";
import type { ReadScoresOptions } from "../record.ts";
import { areRunningTotals, audit } from "./audit.ts";
import { detailsChecker, hasRareDetails } from "./details.ts";
import { Findings } from "./findings.ts";
import { followBallList, followCheckedGrid } from "./grid.ts";
import { followWords } from "./words.ts";

export const MOST_GAMES = 2_000_000;
const MOST_SLIP_SEARCHES = 200;
const GAMES_BETWEEN_REPORTS = 4096;

/** More digits than this are frames written together. */
const COULD_BE_A_TOTAL = /^[-+]?[\d０-９]{1,4}(?:[.,]\d+)?(?:[eE]\+?\d\d?)?$/;

export class Checker {
  readonly games: GameRecord[] = [];
  readonly absences: Absence[] = [];
  readonly findings: Findings;
  readonly #options: ReadScoresOptions;

  constructor(options: ReadScoresOptions) {
    this.#options = options;
    this.findings = new Findings(options.file);
  }

  check(records: Iterable<RawRecord>, dateOrder: DateOrder | undefined): void {
    const checked = detailsChecker(dateOrder, this.findings);
    const usual = rulesNamed(this.#options.rules);
    for (const raw of records) {
      if (raw.problem) this.findings.problem(raw.problem);
      else if (raw.score.form !== "game" || !isNoGame(raw.score.cells[0] ?? "")) {
        this.#attempt({ line: raw.details.line }, () =>
          this.#record(raw, checked(raw.details), raw.details.rules ? rulesNamed(raw.details.rules) : usual),
        );
      }
      if (this.games.length + this.absences.length > MOST_GAMES) throw limitError("The file", MOST_GAMES, "games");
    }
  }

  #record(raw: RawGame, details: RawDetails, rules: Rules): void {
    const { score } = raw;
    if (score.form === "absence") this.#absence(details, score.reason);
    else if (score.form === "games" || score.form === "game") this.#cells(raw, score, details, rules);
    else this.#attempt(details, () => this.#balls(raw, details, rules));
  }

  #cells(
    raw: RawGame,
    score: Extract<RawScore, { cells: readonly string[] }>,
    details: RawDetails,
    rules: Rules,
  ): void {
    // A row that states its rules, as an exported one does, means what it says.
    const zeros = raw.details.rules ? 0 : score.cells.filter((cell) => cell === "0").length;
    const isNotBowled = zeros > 0 && this.#options.zeros !== "games" && zeros === score.cells.filter(Boolean).length;
    if (zeros > 0 && !this.#options.zeros) this.findings.warn(isNotBowled ? ZERO_NIGHT : ZERO_GAME, details.line);
    const totals = score.cells.map((text, index) => {
      const game = score.form === "games" ? { ...details, game: index + 1 } : details;
      const isAbsent = text === "0" && (isNotBowled || (zeros > 0 && this.#options.zeros === "absent"));
      return (
        this.#attempt(game, () => this.#cell(isAbsent ? "absent" : text, game, rules)) ??
        (isNoGame(text) ? 0 : Number.NaN)
      );
    });
    const [sum, series] = [
      totals.reduce((a, b) => a + b, 0),
      Number((score.form === "games" && score.series) || Number.NaN),
    ];
    if (Number.isNaN(sum + series) || series === sum) return;
    const message = `The series is recorded as ${series}, but ${totals.join(" + ")} is ${sum}. Check the games and the sum.`;
    // Beside a blank, the series may count a blind score.
    this.findings[score.cells.some(isNoGame) ? "warn" : "problem"]({ code: "wrong-series", message }, details.line);
  }

  /** Reads a cell that holds a whole game: its total, its balls, or a word. Returns a total. */
  #cell(text: string, details: RawDetails, rules: Rules): number | undefined {
    const isFigure = COULD_BE_A_TOTAL.test(text);
    const special = isFigure ? undefined : specialScoreIn(text);
    const total = isFigure ? parseWholeNumber(text) : special?.total;
    const framesBowled = special?.framesBowled;
    if (total === undefined && isNoGame(text)) return undefined;
    const absence = total === undefined && absenceIn(text);
    // A spreadsheet's `#DIV/0!` is long enough, but is no attempt at marks.
    const couldBeBalls = (text.length > 6 && !text.startsWith("#")) || /^[x/]+$/i.test(text);
    if (total !== undefined && !(total >= 0 && total <= rules.perfectGame)) {
      throw new ParlourError(
        "impossible-total",
        `A game of ${total} is impossible. ${rules.title} runs from 0 to ${rules.perfectGame}.`,
      );
    }
    if (framesBowled && (total ?? 0) * FRAMES > framesBowled * rules.perfectGame)
      throw new ParlourError("impossible-total", `${total} cannot be bowled in ${framesBowled} frames.`);
    if (total !== undefined)
      this.#add(
        special?.extra ? { ...details, extra: true } : details,
        rules,
        total,
        !framesBowled,
        undefined,
        framesBowled,
      );
    else if (absence) this.#absence(details, absence);
    else if (PACER.test(text))
      this.findings.warnOnce(
        { code: "pacer", message: "A pacer's games count nowhere, and are left out." },
        details.line,
      );
    else if (couldBeBalls) this.#balls({ details, score: { form: "marks", cells: [text] } }, details, rules);
    else
      throw new ParlourError(
        "bad-score",
        formulaFault(text) ?? `${quote(text)} is not a score. Write a total, the game's marks, or "absent".`,
      );
    // A sheet's series may have a part-game with or without the pins for its missed frames.
    return framesBowled ? undefined : total;
  }

  #balls(raw: RawGame, details: RawDetails, rules: Rules): void {
    const { score, running = [] } = raw;
    if (score.form === "frames" && areRunningTotals(score.cells)) {
      this.#cell(score.cells.at(-1) ?? "", details, rules);
      return;
    }
    const { referee, total = raw.total } =
      score.form === "words" ? followWords(score.cells, rules) : { referee: this.#follow(raw, rules) };
    const game = gameOf(referee);
    this.#add(details, rules, game.total, game.finished, formatGame(game));
    if (!total && running.length === 0) return;
    this.#attempt({ line: details.line }, () => {
      const recorded = {
        running: running.map((text) => numberIn(text, "running score")),
        total: numberIn(total ?? "", "total"),
      };
      const problem = audit(game, recorded, { findSlips: this.findings.problemCount < MOST_SLIP_SEARCHES });
      if (problem) this.findings.problem(problem, details.line);
    });
  }

  #follow({ score, details }: RawGame, rules: Rules): Referee {
    if (score.form === "grid") return followCheckedGrid(score.cells, rules, this.findings, details.line);
    if (score.form === "objects") return refereeAfter(score.cells.flatMap(ballsIn), rules);
    const cells = score.form === "absence" ? [] : score.cells;
    const fault = formulaFault(cells.find((cell) => cell.startsWith(NO_VALUE)) ?? "");
    if (fault) throw new ParlourError("bad-score", fault);
    if (score.form === "frames") return followFrames(cells, rules);
    return score.form === "balls" ? followBallList(cells, rules) : followGame(cells[0] ?? "", rules);
  }

  /** Runs the reading of one row or game, so that its failure costs no other. */
  #attempt<Result>(details: RawDetails, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      this.findings.problem(error.toProblem(), details.line);
      if (details.bowler ?? (details.frameBowlers && details.team)) this.#absence(details, "unreadable");
      return undefined;
    }
  }

  #absence({ frameBowlers, extra: _, ...details }: RawDetails, reason: Absence["reason"]): void {
    const bowler = details.bowler ?? (frameBowlers && "Baker");
    this.absences.push({ ...details, bowler, file: this.#options.file, reason });
  }

  #add(
    details: RawDetails,
    { name: rules }: Rules,
    total: number,
    finished: boolean,
    marks: string | undefined,
    framesBowled?: number,
  ): void {
    const { id, bowler, team, event, date, week, game, substituteFor, frameBowlers, line } = details;
    const { file, onProgress } = this.#options;
    // One literal with every field keeps a million records small.
    const record = {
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
    };
    if (framesBowled || hasRareDetails(details)) {
      const { league, ball, oilPattern, centre, practice, extra } = details;
      Object.assign(record, { league, ball, oilPattern, centre, practice, extra, framesBowled });
    }
    if (this.games.push(id ? { id, ...record } : record) % GAMES_BETWEEN_REPORTS === 0) onProgress?.(this.games.length);
  }
}

const ZERO_NIGHT = {
  code: "zeros-as-absence",
  message: "A row of zeros is taken for games that were not bowled.",
  remedies: [{ option: "zeros", values: ["games"], when: "if they were" }],
} as const;
const ZERO_GAME = {
  code: "zero-game",
  message: "A game of 0 is counted, as others in its row have scores.",
  remedies: [{ option: "zeros", values: ["absent"], when: "if it was not bowled" }],
} as const;

/** A figure that may be left blank, or that a spreadsheet has yet to work out. */
function numberIn(text: string, what: string): number | undefined {
  if (isNoGame(text) || formulaFault(text)) return undefined;
  const number = parseWholeNumber(text);
  if (number !== undefined) return number;
  throw new ParlourError(
    "bad-number",
    `The ${what} ${quote(text)} is not a whole number. Correct it, or leave it blank.`,
  );
}
