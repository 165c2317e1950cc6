// Lines with no header above them. Each is read by its own words, so the plan says only which lines hold games.
import type { Row } from "../../../core/sheet/model.ts";
import { classifyRows, type NamedRows, type RowRules } from "../../../core/sheet/rows.ts";
import { quote } from "../../../core/text.ts";
import { dateHeading, isTitle, labelledLine, looksLikeName, ONLY_A_WEEK, weekIn } from "../extract/labels.ts";
import { figureOf } from "./evidence.ts";
import type { Evidence, ScoreColumn, ScoreTable } from "./plan.ts";
import { couldBeBowler } from "./rows.ts";

const TOTALS_IN_A_LINE = [1, 2, 3, 4, 5, 6];
const NAME_AND_TOTALS = /^(.{0,200}?\p{L}.?)((?:[ :]+\d[\d.]*){1,6})$/u;

export function planLines({ sheet, top, rules }: Evidence, named: NamedRows): Omit<ScoreTable, "file" | "tab"> {
  const columns: ScoreColumn[] =
    startsWithNames(top) && sheet.format !== "spaces" ? [{ column: 1, heading: "", role: "bowler" }] : [];
  const isHeading = ({ cells }: Row): boolean => {
    const text = cells.join(" ");
    return text.startsWith("#") || ONLY_A_WEEK.test(text) || dateHeading(text, rules) !== undefined;
  };
  const first = top.find((row) => !isHeading(row) && !isTitle(labelledLine(row, sheet, rules, false), rules));
  const totalsOf = (cells: readonly string[]): number[] => cells.slice(1).map(figureOf);
  const rowRules: RowRules = {
    header: undefined,
    figureColumns: TOTALS_IN_A_LINE,
    figureOf,
    labelOf: ([name = ""]) => name,
    isData: (cells) =>
      cells.length > TOTALS_IN_A_LINE.length + 1 && !cells[0]?.startsWith("#") && /\d/.test(cells.at(-1) ?? ""),
    couldBeData: (cells) =>
      totalsOf(cells).every(Number.isNaN) || couldBeBowler(cells[0] ?? "", totalsOf(cells), rules.perfectGame),
    asideOf: (row) => (row.line < (first?.line ?? Infinity) || isHeading(row) ? "title" : undefined),
  };
  const found = classifyRows(sheet.format === "spaces" ? asCells(sheet.rows) : sheet.rows, rowRules, named);
  const leftOut = found.leftOut.map((row) => {
    const isComment = row.reason !== "title" || row.label?.startsWith("#");
    return isComment ? row : { ...row, week: weekIn(row.label), date: dateHeading(row.label ?? "", rules) };
  });
  const above = first && top[top.indexOf(first) - 1];
  const isHeader = above && !isHeading(above) && sheet.format !== "spaces" && above.cells.length === first.cells.length;
  if (!isHeader || above.cells.length < 3) return { layout: "lines", ...found, columns, leftOut };
  const message = `The headings ${above.cells.slice(0, 12).map(quote).join(", ")} are not known, so every figure is taken for a game.`;
  const remedies = [{ option: "columns", values: ["games=A,B,C"], when: "if some are not" }];
  const doubts = [{ code: "unknown-headings", message, line: above.line, remedies }, ...found.doubts];
  return { layout: "lines", ...found, columns, leftOut, doubts };
}

/** Where some rows start with a name, so do the rows of the same width that start with X or 007. */
function startsWithNames(top: readonly Row[]): boolean {
  const rows = top.filter(({ cells }) => cells.length > 1 && /[\dX]/i.test(cells.at(-1) ?? ""));
  const named = rows.filter(({ cells }) => looksLikeName(cells));
  const widths = new Set(named.map(({ cells }) => cells.length));
  const couldBeName = ({ cells }: Row): boolean =>
    /^(?:\p{L}+|0\d+)$/u.test(cells[0] ?? "") || (widths.has(cells.length) && /^\d+$/.test(cells[0] ?? ""));
  return named.length > 0 && rows.every((row) => looksLikeName(row.cells) || couldBeName(row));
}

/** A line such as "Team total 351 342" as a name and its figures. */
function* asCells(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) {
    const text = row.cells.join(" ");
    const [, name, totals] = NAME_AND_TOTALS.exec(text) ?? [];
    yield { ...row, cells: name && totals ? [name, ...totals.split(/[ :]+/).filter(Boolean)] : [text] };
  }
}
