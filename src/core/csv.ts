import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A string is text and stays text. Give a figure that may be negative as a number. */
export type CsvCell = string | number | bigint | boolean | null | undefined;

/** A formula, or what a spreadsheet would turn into a date, a time or another number: `4-7`, `9-`, `08`. */
const NOT_KEPT_AS_TEXT = /^'*(?:[=+@-]|(?!\d{4}-\d\d-\d\d$)(?:0\d+|\d+-|\d+[-/:]\d[\d/:-]*)$)/;

/** CSV that opens safely in a spreadsheet, and that `parseSheet` reads back the same. */
export function formatCsv(rows: Iterable<readonly CsvCell[]>): string {
  return Array.from(rows, formatRow).join("");
}

/** Excel takes CSV for UTF-8 only after a byte-order mark. Plain ASCII goes without, as other programs trip on the mark. */
export function forExcel(content: string | Uint8Array): Uint8Array {
  const csv = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (csv.every((byte) => byte < 0x80) || getBOMEncoding(csv)) return csv;
  const marked = new Uint8Array(csv.length + 3);
  marked.set([0xef, 0xbb, 0xbf]);
  marked.set(csv, 3);
  return marked;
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
