// Row by row, because a whole-file CSV parser lets one unclosed quote swallow every row after it.
import { unguard } from "../csv.ts";
import { endOfLine, splitLines, startOfNextLine } from "../text.ts";
import { isCodeFence, type Row, rowOf } from "./model.ts";

export interface Dialect {
  readonly separator: string;
  /** How many cells most rows have. */
  readonly width: number;
}

interface Scanned<Value> {
  readonly value: Value;
  /** The position of the separator or line ending that follows. */
  readonly end: number;
}

const SEPARATOR_LINE = /^"?sep=(.)"?[,;\s]*$/i;

/** The separator that a first line such as `sep=;` names for Excel. */
export function declaredSeparator(line: string): string | undefined {
  return SEPARATOR_LINE.exec(line)?.[1];
}

export function* delimitedRows(text: string, dialect: Dialect): Generator<Row> {
  let atTop = true;
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = endOfLine(text, start);
    const source = text.slice(start, end);
    let row: Row | undefined;
    if (isCodeFence(source) || (atTop && declaredSeparator(source))) row = undefined;
    else if (!source.includes('"')) row = rowOf(line, source.split(dialect.separator).map(cellText));
    else {
      const record = scanRecord(text, start, dialect.separator);
      const lines = record && record.end > end ? splitLines(text.slice(start, record.end)) : [source];
      if (!record || areSeparateRows(lines, dialect)) row = brokenRow(line);
      else {
        row = rowOf(line, record.value.map(cellText));
        line += lines.length - 1;
        end = record.end;
      }
    }
    if (row) yield row;
    atTop &&= !row;
    start = startOfNextLine(text, end);
  }
}

function cellText(cell: string): string {
  return unguard(cell.trim());
}

function brokenRow(line: number): Row {
  const message = 'A quote (") opens a cell and does not close it. Close it, or remove it.';
  return { line, cells: [], problem: { code: "broken-quote", message, line } };
}

/** Two stray quotes on different lines, with no others about, look like one cell that holds whole rows. */
function areSeparateRows(lines: readonly string[], { separator, width }: Dialect): boolean {
  if (lines.length === 1 || lines.join("").split('"').length > 3) return false;
  return lines.filter((line) => line.split(separator).length >= width).length > 1;
}

function scanRecord(text: string, start: number, separator: string): Scanned<string[]> | undefined {
  const cells: string[] = [];
  for (let at = start; ; ) {
    const cell = scanCell(text, at, separator);
    if (!cell) return undefined;
    cells.push(cell.value);
    if (text[cell.end] !== separator) return { value: cells, end: cell.end };
    at = cell.end + 1;
  }
}

function scanCell(text: string, start: number, separator: string): Scanned<string> | undefined {
  const plainEnd = endOfPlainCell(text, start, separator);
  const plain = { value: text.slice(start, plainEnd), end: plainEnd };
  if (!plain.value.trimStart().startsWith('"')) return plain;

  const opening = text.indexOf('"', start);
  const closing = closingQuote(text, opening);
  if (closing < 0) return undefined;
  const end = endOfPlainCell(text, closing + 1, separator);
  if (text.slice(closing + 1, end).trim() === "") {
    return { value: text.slice(opening + 1, closing).replaceAll('""', '"'), end };
  }
  // In `"Big" Jim` the quotes are part of the name.
  return closing < plainEnd ? plain : undefined;
}

function endOfPlainCell(text: string, start: number, separator: string): number {
  let at = start;
  while (at < text.length && text[at] !== separator && text[at] !== "\n" && text[at] !== "\r") at++;
  return at;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
