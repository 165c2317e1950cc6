/** A string is text and stays text. Give a figure that may be negative as a number. */
export type CsvCell = string | number | bigint | boolean | null | undefined;

/** A formula, or what a spreadsheet would turn into a date, a time or another number: `4-7`, `9-`, `08`. */
const NOT_KEPT_AS_TEXT = /^'*(?:[=+@-]|(?!\d{4}-\d\d-\d\d$)(?:0\d+|\d+-|\d+[-/:]\d[\d/:-]*)$)/;

/** CSV that opens safely in a spreadsheet, and that `parseTable` reads back the same. */
export function formatCsv(rows: Iterable<readonly CsvCell[]>): string {
  return Array.from(rows, (cells) => `${cells.map(formatCell).join(",")}\n`).join("");
}

function formatCell(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const trimmed = cell.trim();
  const text = NOT_KEPT_AS_TEXT.test(trimmed) ? `'${trimmed}` : trimmed;
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes off what keeps a cell as text in a spreadsheet: our apostrophe, or the `="4-7"` that other programs write. */
export function unguard(cell: string): string {
  if (cell[0] === "'") return NOT_KEPT_AS_TEXT.test(cell) ? cell.slice(1) : cell;
  return cell[0] === "=" ? cell.replace(/^="([^"]*)"$/, "$1") : cell;
}
