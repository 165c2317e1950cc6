import { limitError, type Problem } from "../errors.ts";

export type TableFormat = "commas" | "semicolons" | "tabs" | "pipes" | "markdown" | "spaces" | "xlsx";

export interface Row {
  /** The line of the file, or the row of the sheet, on which the row starts. */
  readonly line: number;
  /** Trimmed, and without the empty cells at the end or the table's empty columns at the left. */
  readonly cells: readonly string[];
  /** Why the row could not be split. It then has no cells, and the caller must report it. */
  readonly problem?: Problem;
}

export interface Table {
  readonly format: TableFormat;
  /** The rows that are not empty. Text is split afresh on each pass, so a large file is never held as rows. */
  readonly rows: Iterable<Row>;
  /** Such as the sheets of a workbook that were not read. */
  readonly warnings: readonly Problem[];
}

export const TABLE_LIMITS = {
  bytes: 256_000_000,
  lines: 5_000_000,
  lineLength: 1_000_000,
  columns: 16_384,
  unpackedWorkbookBytes: 100_000_000,
  workbookCells: 10_000_000,
  workbookParts: 10_000,
} as const;

/** A row of cells that are already trimmed, or nothing if all are empty. */
export function rowOf(line: number, cells: string[]): Row | undefined {
  while (cells.at(-1) === "") cells.pop();
  if (cells.length > TABLE_LIMITS.columns) throw limitError("The row", TABLE_LIMITS.columns, "columns", { line });
  return cells.length === 0 ? undefined : { line, cells };
}

/** A table that was copied from a chat or a README brings its fence along. */
export function isCodeFence(line: string): boolean {
  return /^\s*(```|~~~)[\w ]*$/.test(line);
}
