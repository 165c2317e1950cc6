import { limitError, type Problem } from "../errors.ts";

export type SheetFormat = "commas" | "semicolons" | "tabs" | "pipes" | "markdown" | "spaces" | "xlsx" | "json";

/** One row of a table, as text. */
export interface Row {
  /** The line of the file, or the row of the tab, on which the row starts. */
  readonly line: number;
  /** Trimmed, and without the empty cells at the end or the table's empty columns at the left. */
  readonly cells: readonly string[];
  /** Why the row could not be split. It then has no cells, and the caller must report it. */
  readonly problem?: Problem;
}

/** A table as text, or one tab of a workbook. */
export interface Sheet {
  readonly format: SheetFormat;
  readonly tab?: string;
  readonly hidden?: boolean;
  /** The rows that are not empty. Text is split afresh on each pass, so a large file is never held as rows. */
  readonly rows: Iterable<Row>;
}

export const SHEET_LIMITS = {
  bytes: 256_000_000,
  lines: 2_000_000,
  lineLength: 1_000_000,
  columns: 16_384,
  unpackedWorkbookBytes: 100_000_000,
  workbookCells: 10_000_000,
  workbookParts: 10_000,
} as const;

/** Stands, with the cell's address after it, for a formula that was saved without its value. */
export const NO_VALUE = "#FORMULA ";

/** What to say of a cell that cannot be read, if the cause is such a formula. */
export function formulaFault(cell: string): string | undefined {
  const fix = "Open the workbook in a spreadsheet and save it again.";
  if (!cell.startsWith(NO_VALUE)) return undefined;
  return `The cell ${cell.slice(NO_VALUE.length)} holds a formula that was saved without its value. ${fix}`;
}

/** A row of cells that are already trimmed, or nothing if all are empty. */
export function rowOf(line: number, cells: string[]): Row | undefined {
  while (cells.at(-1) === "") cells.pop();
  if (cells.length > SHEET_LIMITS.columns) throw limitError("The row", SHEET_LIMITS.columns, "columns", { line });
  return cells.length === 0 ? undefined : { line, cells };
}

export function firstRows({ rows }: Sheet, count: number): Row[] {
  const first: Row[] = [];
  for (const row of rows) if (first.push(row) === count) break;
  return first;
}

/** A table that was copied from a chat or a README brings its fence along. */
export function isCodeFence(line: string): boolean {
  return /^\s*(```|~~~)[\w ]*$/.test(line);
}
