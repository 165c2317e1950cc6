// Follows a plan through a sheet. It guesses nothing.
import { ParlourError } from "../../../core/errors.ts";
import type { Row, Sheet } from "../../../core/sheet/model.ts";
import { plannedRows } from "../../../core/sheet/plan.ts";
import { quote } from "../../../core/text.ts";
import { FRAMES, type Rules } from "../../scoring/rules.ts";
import { has, SCORES, type ScoreColumn, type ScoreTable } from "../plan/plan.ts";
import { recordOfLine } from "./lines.ts";
import type { RawDetails, RawRecord } from "./raw.ts";
import { cellIn, cellsIn, detailsOf, type Places, placesOf, recordOf } from "./row.ts";

/** A row that is taken, with what the titles above it say. */
type Taken = readonly [Row, RawDetails];

const NAME_A_COLUMN = [{ option: "columns", values: ["total=HEADING", "marks=HEADING", "games=A,B,C"] }];

export function* extractTable(sheet: Sheet, table: ScoreTable, rules: Rules): Generator<RawRecord> {
  const { columns, layout, refusal } = table;
  if (layout === "hidden" || layout === "skipped") return;
  if (refusal) throw new ParlourError(refusal.code, refusal.message, refusal);
  const hasScores = has(columns, ...SCORES);
  if (!hasScores && layout !== "lines" && !has(columns, "game")) throw noScoreColumn(table);
  const sections = sectionsOf(columns);
  const frameRows = has(columns, "frame") && !has(columns, "frames") ? new FrameRows() : undefined;
  const spill =
    sheet.format === "xlsx" || sections.length > 1 || !table.headerLine ? undefined : sections[0]?.places.marks?.[0];
  const namesFirst = has(columns, "bowler");
  for (const [row, given] of takenRows(sheet, table)) {
    const { line, problem } = row;
    if (problem) yield { problem };
    else if (!hasScores && layout === "lines") yield recordOfLine(row, given, sheet, rules, namesFirst);
    else if (!hasScores) yield { problem: noScoreColumn({ ...table, headerLine: line }).toProblem() };
    else {
      const cells = rejoined(row.cells, columns.length, spill);
      for (const { places, own, start } of sections) {
        if (start >= cells.length) continue;
        const details = detailsOf(cells, places, own ? { ...given, ...own } : given, line);
        if (frameRows) yield* frameRows.add(cells, places, details);
        else yield recordOf(cells, places, details);
      }
    }
  }
  yield* frameRows?.games ?? [];
}

function* takenRows(sheet: Sheet, table: ScoreTable): Generator<Taken> {
  const leftOut = new Map(table.leftOut.map((row) => [row.line, row]));
  const filled = table.columns.filter(({ fillDown }) => fillDown).map(({ column }) => column - 1);
  const week = table.leftOut.findLast((row) => row.week !== undefined && row.line < (table.headerLine ?? 0))?.week;
  let given: RawDetails = { bowler: table.bowler, date: table.date, week: week ?? table.week };
  const above: string[] = [];
  for (const row of plannedRows(sheet, table)) {
    const aside = leftOut.get(row.line);
    if (aside?.date) given = { ...given, date: aside.date };
    else if (aside?.week !== undefined) given = { ...given, date: table.date, week: aside.week };
    if (aside && aside.reason !== "title") continue;
    const cells = filled.length > 0 ? [...row.cells] : undefined;
    for (const at of cells ? filled : []) above[at] = row.cells[at] || (above[at] ?? "");
    if (!aside) yield [cells ? { ...row, cells: Object.assign(cells, above) } : row, given];
  }
}

/** The columns of each night or bowler, together with those that all share. Most tables have one section. */
function sectionsOf(columns: readonly ScoreColumn[]): { places: Places; own?: RawDetails; start: number }[] {
  const owners = columns.map(({ week, date, bowler }) => JSON.stringify({ week, date, bowler }));
  const shared = columns.filter((_, at) => owners[at] === "{}");
  const sections = [...new Set(owners)].flatMap((owner) => {
    const own = columns.filter((_, at) => owners[at] === owner);
    if (!has(own, ...SCORES)) return [];
    const places = placesOf(owner === "{}" ? own : [...own, ...shared.filter(({ role }) => !SCORES.includes(role))]);
    return [
      owner === "{}" ? { places, start: 0 } : { places, own: JSON.parse(owner), start: (own[0]?.column ?? 1) - 1 },
    ];
  });
  return sections;
}

/** A game typed with the table's own separator between its frames spills over several cells. */
function rejoined(cells: readonly string[], width: number, column: number | undefined): readonly string[] {
  const extra = cells.length - width;
  if (column === undefined || extra <= 0 || (cells[column] ?? "").split(" ").length > 5) return cells;
  return cells.toSpliced(column, extra + 1, cells.slice(column, column + extra + 1).join(" "));
}

function noScoreColumn({ columns, headerLine }: ScoreTable): ParlourError {
  const names = columns.slice(0, 12).map(({ heading }) => quote(heading));
  const message = `None of the columns ${names.join(", ")} is known to hold scores.`;
  return new ParlourError("missing-column", message, { line: headerLine, remedies: NAME_A_COLUMN });
}

/** Gathers games from a table that gives a row to each frame or ball. Bowlers' rows may take turns. */
class FrameRows {
  readonly games: RawRecord[] = [];
  readonly #latest = new Map<string, string[]>();

  *add(cells: readonly string[], places: Places, details: RawDetails): Generator<RawRecord> {
    const text = cellIn(cells, places.frame);
    const frame = Number(text);
    if (text === "") return;
    if (!Number.isInteger(frame) || frame < 1 || frame > FRAMES + 2) {
      const message = `There is no frame ${quote(text)}. Frames run from 1 to 10.`;
      yield { problem: { code: Number.isInteger(frame) ? "bad-frame" : "bad-number", message, line: details.line } };
      return;
    }
    const key = JSON.stringify({ ...details, line: undefined });
    let frames = this.#latest.get(key);
    if (!frames || frame < frames.length) {
      frames = [];
      this.#latest.set(key, frames);
      this.games.push({ details, score: { form: "frames", cells: frames } });
    }
    while (frames.length < frame) frames.push("");
    frames[frame - 1] +=
      ` ${cellsIn(cells, places.balls).join(" ").trim() || cellIn(cells, places.marks) || cellIn(cells, places.total)}`;
  }
}
