import { formatCents } from "../../bowling/index.ts";
import { formatCsv } from "../../core/csv.ts";

/** An amount, which a page shows with two decimals and a spreadsheet gets as a number. */
export interface Money {
  readonly cents: number;
}

export type Cell = string | number | Money | null;

export interface SheetTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** The tables one under another, each with its title, as a spreadsheet would lay out the sheet. */
export function sheetCsv(title: string, tables: readonly SheetTable[]): string {
  return formatCsv([
    [title],
    ...tables.flatMap((table) => [[], [table.title], table.header, ...table.rows.map((row) => row.map(plain))]),
  ]);
}

function plain(cell: Cell): string | number | null {
  return isMoney(cell) ? cell.cents / 100 : cell;
}

export function isMoney(cell: Cell | undefined): cell is Money {
  return typeof cell === "object" && cell !== null;
}

export function shown(cell: Cell): string | number | null {
  return isMoney(cell) ? formatCents(cell.cents) : cell;
}

/** The tables that have rows, each without its empty columns. */
export function filled(tables: readonly SheetTable[]): SheetTable[] {
  return tables.filter(({ rows }) => rows.length > 0).map(withoutEmptyColumns);
}

export function withoutEmptyColumns({ title, header, rows }: SheetTable): SheetTable {
  const kept = [...header.keys()].filter((column) => rows.some((row) => (row[column] ?? null) !== null));
  return {
    title,
    header: kept.map((column) => header[column] ?? ""),
    rows: rows.map((row) => kept.map((column) => row[column] ?? null)),
  };
}

/** Columns whose text is a figure with a fixed number of decimals. Any other text is a name, whatever it looks like. */
const DECIMAL_COLUMNS = ["Won %", "Score"];

export function holdsFigures({ header, rows }: SheetTable, column: number): boolean {
  return DECIMAL_COLUMNS.includes(header[column] ?? "") || rows.every((row) => typeof row[column] !== "string");
}

/** Rows that share their first cell, such as a team's bowlers, show it once. */
export function groupedRows({ rows }: SheetTable): { cells: ReturnType<typeof shown>[]; startsGroup: boolean }[] {
  return rows.map((row, index) => {
    const startsGroup = row[0] !== null && (typeof row[0] === "number" || row[0] !== rows[index - 1]?.[0]);
    return { cells: (startsGroup ? row : row.with(0, null)).map(shown), startsGroup };
  });
}
