// Finds a table's header, and says what is doubtful about it.
import { ParlourError } from "../../core/errors.ts";
import { headingKey, type Row, type Table } from "../../core/table.ts";
import { quote } from "../../core/text.ts";
import { bowlerSections } from "./bowler-columns.ts";
import type { Collector } from "./collector.ts";
import { hasScores, knownColumns, type Layout, layoutOf } from "./layout.ts";
import { missingHeadings, type NamedColumns, noSuchHeading, withNamedColumns } from "./named-columns.ts";
import { type Section, wideHeader } from "./wide.ts";

export interface Header {
  readonly row: Row;
  readonly layout: Layout;
  /** Only where a row holds several nights or bowlers. `layout` is then the first one's. */
  readonly sections?: readonly Section[];
}

const ROWS_ABOVE_A_HEADER = 30;
const NO_HEADER: Row = { line: 0, cells: [] };

export function findHeader(table: Table, collector: Collector): Header | undefined {
  const named = collector.options.columns ?? {};
  const top = firstRows(table);
  const plain = plainHeader(table, top, named);
  const namesScores = named.games ?? named.frames ?? named.balls ?? named.marks ?? named.total;
  const header = (namesScores ? undefined : headerOfNights(top, plain, named)) ?? plain;
  if (!header) return undefined;
  const byBowler = namesScores || header.sections ? undefined : headerOfBowlers(header, table, collector);
  if (byBowler) return byBowler;
  if (!hasScores(header.layout)) throw noScoreColumn(header.row);
  warnOfNoBowler(header, collector);
  if (!namesScores && !header.sections) warnOfRepeats(header, collector);
  return header;
}

/** Weeks or dates in a title, or among the rows of a plain table, are not nights. */
function headerOfNights(top: readonly Row[], plain: Header | undefined, named: NamedColumns): Header | undefined {
  for (const [at, row] of top.entries()) {
    const wide = wideHeader(row, top[at + 1]);
    if (!wide || (plain && hasScores(plain.layout) && plain.row.line !== wide.row.line)) continue;
    const nights = wide.nights.map((night) => ({
      ...night,
      layout: withNamedColumns(night.layout, named, wide.row.cells),
    }));
    return nights[0] && { row: wide.row, layout: nights[0].layout, sections: nights };
  }
  return undefined;
}

/** Headings in another language could look the same, so this reading is always reported. */
function headerOfBowlers({ row, layout }: Header, { rows }: Table, collector: Collector): Header | undefined {
  const sections = bowlerSections(row, layout, rows);
  if (!sections?.[0]) return undefined;
  const names = sections.slice(0, 12).map(({ bowler = "" }) => quote(bowler));
  const message = `The columns ${names.join(", ")} are taken for bowlers. If they are games, add --column games=A,B,C.`;
  collector.warn({ code: "bowler-columns", message }, row.line);
  return { row, layout: sections[0].layout, sections };
}

/** The row near the top that names the most columns, so that titles above it are passed over. */
function plainHeader(table: Table, top: readonly Row[], named: NamedColumns): Header | undefined {
  const fitting = top.filter(({ cells }) => missingHeadings(named, cells).length === 0);
  const widest = top.toSorted((a, b) => b.cells.length - a.cells.length)[0]?.cells ?? [];
  const [missing] = missingHeadings(named, widest);
  if (fitting.length === 0 && missing !== undefined) throw noSuchHeading(missing, widest);

  const namesHeadings = missingHeadings(named, []).length > 0;
  const [best] = fitting
    .map((row) => ({ row, layout: layoutOf(row.cells) }))
    .filter((header) => namesHeadings || isHeader(header, table.format === "spaces" ? 1 : widest.length))
    .sort((a, b) => knownColumns(b.layout).length - knownColumns(a.layout).length);
  if (Object.keys(named).length === 0) return best;
  const row = best?.row ?? top.findLast((above, at) => top.slice(0, at + 1).every(hasNoFigures) && above) ?? NO_HEADER;
  return { row, layout: withNamedColumns(layoutOf(row.cells), named, row.cells) };
}

function firstRows({ rows }: Table): Row[] {
  const top: Row[] = [];
  for (const row of rows) if (top.push(row) > ROWS_ABOVE_A_HEADER) break;
  return top;
}

function hasNoFigures({ cells }: Row): boolean {
  return !cells.some((cell) => /^[\d/X-]+(?: |$)/.test(cell));
}

/** One likely word does not make a header: a title can be "League scores", and a bowler "G1". */
function isHeader({ row, layout }: Header, width: number): boolean {
  const known = knownColumns(layout).length;
  const isWide = row.cells.length >= Math.min(width, 2);
  if (known === row.cells.length)
    return isWide && known > 0 && (known > 2 || width > 1 || layout.fields.event === undefined);
  const figures = row.cells.filter(
    (cell, column) => /^[\d/X-]+(?: |$)/.test(cell) && !knownColumns(layout).includes(column),
  );
  return figures.length === 0 && known >= (width > 1 && row.cells.length >= width ? 1 : 2);
}

function noScoreColumn({ cells, line }: Row): ParlourError {
  const advice = "Name it with --column total=HEADING, --column marks=HEADING or --column games=A,B,C.";
  const message = `None of the columns ${cells.slice(0, 12).map(quote).join(", ")} is known to hold scores. ${advice}`;
  return new ParlourError("missing-column", message, { line });
}

function warnOfNoBowler({ row, layout }: Header, collector: Collector): void {
  const { bowler, firstName, lastName, team, baker } = layout.fields;
  const isNamed = (bowler ?? firstName ?? lastName ?? team ?? baker ?? layout.grid[0]?.bowler) !== undefined;
  if (isNamed || row.cells.length === 0 || knownColumns(layout).includes(0)) return;
  const message = `No column names the bowler. If ${quote(row.cells[0] ?? "")} does, add --column bowler=1.`;
  collector.warn({ code: "no-bowler-column", message }, row.line);
}

function warnOfRepeats({ row, layout }: Header, collector: Collector): void {
  const keys = row.cells.map(headingKey);
  const read = [...layout.games, layout.fields.marks, layout.fields.total].filter((column) => column !== undefined);
  const known = new Set(knownColumns(layout));
  const readKeys = new Set(read.map((column) => keys[column]));
  const again = keys.findIndex((key, column) => readKeys.has(key) && !known.has(column));
  if (again < 0) return;
  const advice = "If it holds other games, give them rows of their own, or headings such as Week 2 Game 1.";
  const message = `Column ${again + 1} repeats the heading ${quote(row.cells[again] ?? "")}, so it is not read. ${advice}`;
  collector.warn({ code: "repeated-column", message }, row.line);
}
