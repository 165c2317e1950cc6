// Which rows of a table with known columns hold games, and what its blanks stand for.
import type { Problem } from "../../../core/errors.ts";
import type { Row } from "../../../core/sheet/model.ts";
import { classifyRows, type NamedRows, type RowRules } from "../../../core/sheet/rows.ts";
import { quote } from "../../../core/text.ts";
import { isVacancy } from "../cells.ts";
import { weekIn } from "../extract/labels.ts";
import { figureOf, LEAST_GAME } from "./evidence.ts";
import { type Draft, type Evidence, NAMES, SCORES, type ScoreRole, type ScoreTable } from "./plan.ts";

type Cells = readonly string[];

/** Whether a name and its figures could be a bowler and her games. A bowler is not called "Team total". */
export function couldBeBowler(name: string, figures: readonly number[], perfectGame: number): boolean {
  const isGame = (figure: number): boolean => Number.isInteger(figure) && figure <= perfectGame;
  const scores = figures.filter(Boolean);
  return (
    !/(?:team|with|incl\.?|season|grand) |totals?\b.|.\btotals?\b|(?:game|series|won)$/i.test(name) &&
    scores.every(isGame) &&
    scores.some((n) => n >= LEAST_GAME)
  );
}

export function planRows(
  { header, columns }: Draft,
  { sheet, rules }: Evidence,
  named: NamedRows,
): Pick<ScoreTable, "rows" | "sample" | "columns" | "leftOut" | "doubts"> {
  const placesOf = (...roles: readonly ScoreRole[]): number[] =>
    columns.filter(({ role }) => roles.includes(role)).map(({ column }) => column - 1);
  const [names, scores, whens] = [placesOf(...NAMES), placesOf(...SCORES), placesOf("date", "week", "game")];
  const [games, stated, balls] = [
    placesOf("games"),
    placesOf("rules", "baker"),
    placesOf("marks", "frames", "balls", "count"),
  ];
  const totals = games.length > 0 ? games : placesOf("total");
  const anyIn = (places: readonly number[], cells: Cells): boolean => places.some((at) => cells[at]);
  const types = placesOf("type");
  // A row that states its rules, as an exported one does, stands by itself, and so does a team's Baker game.
  const standsAlone = (cells: Cells): boolean =>
    anyIn(stated, cells) || types.some((at) => /baker/i.test(cells[at] ?? ""));
  const nameOf = (cells: Cells): string =>
    names.length === 1
      ? (cells[names[0] ?? 0] ?? "")
      : names
          .map((at) => cells[at] ?? "")
          .join(" ")
          .trim();
  // A team that stands after the names is a substitute's, and its blanks are blanks.
  const groups = placesOf("team", "event", "league", "bowler").filter((at) => at <= (names[0] ?? Infinity));
  const blanks = new Blanks(
    stated.length > 0 ? [] : [...placesOf("date", "week"), ...groups],
    whens,
    placesOf("week")[0],
  );
  const doubts = new Map<string, Problem>();
  const width = Math.max(header?.cells.length ?? Infinity, columns.length);
  const spills = placesOf("marks").length > 0;
  let above = "";

  const rowRules: RowRules = {
    header,
    figureColumns: totals,
    figureOf,
    labelOf: (cells) => nameOf(cells) || (cells.find((cell, at) => cell && !scores.includes(at)) ?? ""),
    isData: standsAlone,
    couldBeData: (cells) => {
      const isNamed = nameOf(cells) !== "";
      if (!isNamed && (names.length > 0 || whens.some((at) => /^\D+$/.test(cells[at] ?? "")))) return false;
      const figures = totals.map((at) => figureOf(cells[at] ?? ""));
      return (
        (figures.every(Number.isNaN) && anyIn(balls, cells)) || couldBeBowler(nameOf(cells), figures, rules.perfectGame)
      );
    },
    asideOf: ({ cells }) => {
      if (scores.length > 1 && scores.every((at) => cells[at] === header?.cells[at])) return "repeat";
      if (cells.length > 2 || columns.length < 2 || isVacancy(nameOf(cells))) return undefined;
      const isProse = cells.length === 1 && /\p{L}{3}.* |^Week/u.test(cells[0] ?? "");
      return (cells.length === 1 && !anyIn(scores, cells)) || isProse ? "title" : undefined;
    },
    onRow: (row, isData) => {
      const { line, cells } = row;
      const name = nameOf(cells);
      blanks.add(cells, isData);
      if (
        isData &&
        above &&
        !name &&
        !standsAlone(cells) &&
        scores.some((at) => /[\dx]/i.test(cells[at] ?? "")) &&
        !doubts.has("no-bowler")
      ) {
        doubts.set("no-bowler", { code: "no-bowler", message: above, line });
      }
      if (cells.length > width && !spills && /^\d+$/.test(cells[width] ?? "") && doubts.size < 100)
        doubts.set(`${line}`, extraCell(row, width));
      above = name;
    },
  };
  const found = classifyRows(sheet.rows, rowRules, named);
  const filled = columns.map((one) =>
    blanks.standForAbove(one.column - 1, one.role) ? { ...one, fillDown: true } : one,
  );
  const nameless = doubts.get("no-bowler");
  if (nameless)
    doubts.set("no-bowler", {
      ...nameless,
      message: noBowler(
        nameless.message,
        filled.some(({ role, fillDown }) => role === "bowler" && fillDown),
      ),
    });
  const leftOut = found.leftOut.map((row) => (row.reason === "title" ? { ...row, week: weekIn(row.label) } : row));
  return { ...found, columns: filled, leftOut, doubts: [...found.doubts, ...doubts.values()] };
}

function noBowler(above: string, isFilled: boolean): string {
  const reading = isFilled ? `it is taken for ${quote(above)}'s, like the row above` : "its games are nobody's";
  return `This row names no bowler, so ${reading}. Write the name in each row.`;
}

/** A number past the last heading is a score that would be lost, or a sign that the cells have shifted. */
function extraCell({ line, cells }: Row, width: number): Problem {
  const message = `The cell ${quote(cells[width] ?? "")} has no heading, so it is not read. Check for a stray separator.`;
  return { code: "extra-cell", message, line };
}

/** Finds the columns in which a value is written once for the rows below it, as merged cells are saved in CSV. */
class Blanks {
  readonly #columns: Map<number, { filled: number; blank: number; sameNight: boolean; newWeek: boolean }>;
  readonly #whens: readonly number[];
  readonly #week: number;
  #above: Cells = [];

  constructor(places: readonly number[], whens: readonly number[], week = -1) {
    this.#week = week;
    this.#columns = new Map(places.map((at) => [at, { filled: 0, blank: 0, sameNight: false, newWeek: false }]));
    this.#whens = whens;
  }

  add(cells: Cells, isData: boolean): void {
    for (const [at, seen] of this.#columns) {
      const cell = cells[at];
      if (cell && cell === this.#above[at]) this.#columns.delete(at);
      else if (cell) {
        seen.filled++;
      } else if (isData && seen.filled === 0) this.#columns.delete(at);
      else if (isData) {
        seen.blank++;
        const changes = this.#whens.filter((when) => cells[when] && cells[when] !== this.#above[when]);
        seen.sameNight ||= changes.length === 0;
        seen.newWeek ||= changes.includes(this.#week);
      }
    }
    this.#above = cells;
  }

  /** A bowler's blank needs more: a night or a game of its own, or it may be someone else's. No date spans two weeks. */
  standForAbove(at: number, role: ScoreRole): boolean {
    const seen = this.#columns.get(at);
    if (!seen || (role === "bowler" && seen.sameNight) || (role === "date" && seen.newWeek)) return false;
    return seen.blank > 0 && (role === "date" || role === "week" || 2 * seen.blank >= seen.filled);
  }
}
