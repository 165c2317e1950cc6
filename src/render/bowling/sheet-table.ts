import { formatCsv } from "../../core/csv.ts";

export type Cell = string | number | null;

export interface SheetTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** The tables one under another, each with its title, as a spreadsheet would lay out the sheet. */
export function sheetCsv(title: string, tables: readonly SheetTable[]): string {
  return formatCsv([[title], ...tables.flatMap((table) => [[], [table.title], table.header, ...table.rows])]);
}

export function withoutEmptyColumns({ title, header, rows }: SheetTable): SheetTable {
  const kept = [...header.keys()].filter((column) => rows.some((row) => (row[column] ?? null) !== null));
  return {
    title,
    header: kept.map((column) => header[column] ?? ""),
    rows: rows.map((row) => kept.map((column) => row[column] ?? null)),
  };
}

export function holdsFigures({ rows }: SheetTable, column: number): boolean {
  return rows.every((row) => typeof row[column] !== "string" || /^\d+\.\d$/.test(row[column]));
}

/** Rows that share their first cell, such as a team's bowlers, show it once. */
export function groupedRows({ rows }: SheetTable): { cells: SheetTable["rows"][number]; startsGroup: boolean }[] {
  return rows.map((row, index) => {
    const startsGroup = row[0] !== null && (typeof row[0] === "number" || row[0] !== rows[index - 1]?.[0]);
    return { cells: startsGroup ? row : row.with(0, null), startsGroup };
  });
}
