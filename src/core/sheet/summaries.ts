// Tells rows of totals from people and moves that have such names. It takes both the name and figures that fit the rows
// above to settle it. Either alone is a doubt, and then the row is kept if it could be data.
import type { Problem } from "../errors.ts";
import { quote } from "../text.ts";
import type { Row } from "./model.ts";

export interface SummaryRules {
  /** The columns that hold results, from 0. */
  readonly figureColumns: readonly number[];
  /** NaN for a cell that holds no figure. */
  figureOf(cell: string): number;
  couldBeData(cells: readonly string[]): boolean;
}

const SUMMARY =
  /(?:^|[\s_-])(?:(?:sub|grand)?totals?|sum|scratch|handicap|hdcp|hcp|averages?|avg|overall|points|pts|all events|(?:high|low|best) (?:game|series))(?:$|[\s_.:(-])/i;
/** These are common names too, so they raise no doubt by themselves. */
const STATISTIC = /^(?:high(?:est)?|low(?:est)?|best|worst|max(?:imum)?|min(?:imum)?|mean|median|team|all)\W*$/i;
const HANDICAP = /handicap|hdcp|hcp/i;
/** These are counted apart from the rows above, so no sum can check them. */
const POINTS = /points|pts/i;

export function namesSummary(label: string): boolean {
  return SUMMARY.test(label) || STATISTIC.test(label);
}

class Tally {
  count = 0;
  sum = 0;
  least = Infinity;
  most = -Infinity;

  add(figure: number): void {
    this.count++;
    this.sum += figure;
    this.least = Math.min(this.least, figure);
    this.most = Math.max(this.most, figure);
  }
}

/** Whether a figure is some statistic of its column. `at` is the column's place among the figures. */
type Fit = (figure: number, tally: Tally, at: number) => boolean;

const isSum: Fit = (figure, { sum, count }) => count > 0 && Math.abs(figure - sum) <= 1e-9 + Math.abs(sum) / 2000;
const isMean: Fit = (figure, { sum, count }) =>
  Math.abs(figure - sum / count) < Math.min(1, 1e-9 + Math.abs(figure) / 50);
const OTHER_STATISTICS: readonly Fit[] = [
  isMean,
  (figure, { most }) => figure === most,
  (figure, { least }) => figure === least,
];

export class Summaries {
  readonly #rules: SummaryRules;
  readonly #doubts = new Map<number, Problem>();
  readonly #table: Tally[];
  /** The rows since the last summary or title, such as one team's. */
  #group: Tally[];
  #groupHasEnded = false;
  #handicap: { readonly line: number; readonly figures: readonly number[] } | undefined;
  /** One figure can equal its column's sum by chance, so that is a doubt only in the last row. */
  #ifLast: Problem | undefined;

  constructor(rules: SummaryRules) {
    this.#rules = rules;
    this.#table = rules.figureColumns.map(() => new Tally());
    this.#group = rules.figureColumns.map(() => new Tally());
  }

  /** Judges the next row, and counts it in if it is data. */
  isSummary(row: Row, label: string, isData: boolean): boolean {
    const { cells } = row;
    const rules = this.#rules;
    const figures = rules.figureColumns.map((column) => rules.figureOf(cells[column] ?? ""));
    const judge = namesSummary(label) ? this.#judgeByName : this.#judgeByFigures;
    this.#ifLast = undefined;
    if (!isData && judge.call(this, row, label, figures)) {
      this.endGroup();
      return true;
    }
    if (this.#groupHasEnded) [this.#group, this.#groupHasEnded] = [this.#group.map(() => new Tally()), false];
    for (const [at, figure] of figures.entries()) {
      if (Number.isNaN(figure)) continue;
      this.#group[at]?.add(figure);
      this.#table[at]?.add(figure);
    }
    return false;
  }

  endGroup(): void {
    this.#groupHasEnded = true;
  }

  doubts(most: number): Problem[] {
    return [...this.#doubts.values(), ...(this.#ifLast ? [this.#ifLast] : [])].slice(0, most);
  }

  #judgeByName({ line, cells }: Row, label: string, figures: readonly number[]): boolean {
    const handicap = this.#handicap;
    if (handicap && this.#fitting(figures, (figure, { sum }, at) => figure === sum + (handicap.figures[at] ?? 0))) {
      this.#doubts.delete(handicap.line);
      return true;
    }
    const offset = (figures[0] ?? 0) - (this.#group[0]?.sum ?? 0);
    const hasHandicap =
      HANDICAP.test(label) && / /.test(label) && this.#fitting(figures, (n, { sum }) => n === sum + offset) > 1;
    const fits = Math.max(...OTHER_STATISTICS.map((fit) => this.#fitting(figures, fit)));
    const couldBeData = this.#rules.couldBeData(cells);
    if (STATISTIC.test(label) && couldBeData) {
      if (fits > 1 && this.#table.some(({ count }) => count > 1))
        this.#doubt(line, label, true, "Its figures fit the rows above");
      else return this.#judgeByFigures({ line, cells }, label, figures);
      return true;
    }
    if (hasHandicap || this.#fitting(figures, isSum) || fits > Number(couldBeData)) return true;
    if (!couldBeData && (POINTS.test(label) || figures.every(Number.isNaN))) return true;
    // A bowler named Handicap would also make the total add up. A real handicap is the same in each game, or follows a row of sums.
    const isSure =
      (this.#groupHasEnded && this.#group.some(({ count }) => count > 0)) ||
      (figures.length > 1 && new Set(figures).size === 1);
    if (HANDICAP.test(label)) this.#handicap = { line: isSure ? line : 0, figures };
    const isLeftOut = !couldBeData || fits > 0 || HANDICAP.test(label);
    this.#doubt(line, label, isLeftOut, "It is named like a summary, but the rows above do not bear that out");
    return isLeftOut;
  }

  #judgeByFigures({ line, cells }: Row, label: string, figures: readonly number[]): boolean {
    const fits = this.#fitting(figures, (figure, tally) => tally.count > 1 && figure > 0 && figure === tally.sum);
    if (fits === 0) return false;
    const couldBeData = this.#rules.couldBeData(cells);
    if (!couldBeData && label === "") return true;
    const doubt = this.#doubt(line, label, !couldBeData, "Its figures are the sums of the rows above");
    if (fits === 1 && couldBeData && this.#doubts.delete(line)) this.#ifLast = doubt;
    return !couldBeData;
  }

  /** How many of the figures fit, if most of them do, in the group or in the whole table. */
  #fitting(figures: readonly number[], holds: Fit): number {
    let [filled, inGroup, inTable] = [0, 0, 0];
    for (const [at, figure] of figures.entries()) {
      const [group, table] = [this.#group[at], this.#table[at]];
      if (Number.isNaN(figure) || !group || !table) continue;
      filled++;
      if (holds(figure, group, at)) inGroup++;
      if (holds(figure, table, at)) inTable++;
    }
    const fitting = Math.max(inGroup, inTable);
    return 3 * fitting > 2 * filled ? fitting : 0;
  }

  #doubt(line: number, label: string, isLeftOut: boolean, evidence: string): Problem {
    const message = `The row ${label ? `${quote(label)} ` : ""}is ${isLeftOut ? "left out as a summary" : "read like any other"}. ${evidence}.`;
    const remedies = [{ option: isLeftOut ? "take" : "skip", values: [label], when: "if that is wrong" }];
    const doubt = { code: isLeftOut ? "row-ignored" : "doubtful-row", message, line, ...(label && { remedies }) };
    this.#doubts.set(line, doubt);
    return doubt;
  }
}
