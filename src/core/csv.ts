/** A string is text and stays text. Give a figure that may be negative as a number. */
export type CsvCell = string | number | bigint | boolean | null | undefined;

/** A formula, or what a spreadsheet would turn into a date, a time or another number: `4-7`, `9-`, `08`. */
const NOT_KEPT_AS_TEXT = /^'*(?:[=+@-]|(?!\d{4}-\d\d-\d\d$)(?:0\d+|\d+-|\d+[-/:]\d[\d/:-]*)$)/;

/** CSV that opens safely in a spreadsheet, and that `parseTable` reads back the same. */
export function formatCsv(rows: Iterable<readonly CsvCell[]>): string {
  return Array.from(rows, formatRow).join("");
}

function formatRow(cells: readonly CsvCell[]): string {
  const texts = cells.map((cell) => (typeof cell === "string" ? guard(cell.trim()) : String(cell ?? "")));
  // With every cell in quotes, a line break inside one cannot be taken for two stray quotes.
  const quoteAll = texts.some((text) => /[\r\n]/.test(text));
  const fields = texts.map((text) => (quoteAll || /[",;|\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text));
  return `${fields.join(",")}\n`;
}

function guard(text: string): string {
  return NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text;
}

/** Takes off what keeps a cell as text in a spreadsheet: our apostrophe, or the `="4-7"` that other programs write. */
export function unguard(cell: string): string {
  if (cell[0] === "'") return NOT_KEPT_AS_TEXT.test(cell) ? cell.slice(1) : cell;
  return cell[0] === "=" ? cell.replace(/^="([^"]*)"$/, "$1") : cell;
}
