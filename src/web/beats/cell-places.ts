// Where a table's cell stands in its text, so that it can be changed and all else left as it was typed.
import type { Row, SheetFormat } from "../../core/sheet/model.ts";

export interface CellEdit {
  readonly row: Row;
  /** From 0, as in the row's cells. */
  readonly column: number;
  readonly text: string;
}

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const SEPARATORS: Partial<Record<SheetFormat, string>> = {
  commas: ",",
  semicolons: ";",
  tabs: "\t",
  pipes: "|",
  markdown: "|",
};

/** Gives nothing if a cell has no place of its own, as a blank between columns of spaces has not. */
export function withCellsEdited(source: string, format: SheetFormat, edits: readonly CellEdit[]): string | undefined {
  const lineStarts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), (found) => found.index + found[0].length)];
  const separator = SEPARATORS[format];
  const splices: Splice[] = [];
  for (const edit of edits) {
    const start = lineStarts[edit.row.line - 1] ?? 0;
    const splice = separator ? amongFields(source, start, separator, edit) : amongSpaces(source, start, edit);
    if (!splice) return undefined;
    splices.push(splice);
  }
  let done = 0;
  const parts = splices
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, text }) => {
      const part = source.slice(done, start) + text;
      done = end;
      return part;
    });
  return parts.join("") + source.slice(done);
}

function amongFields(source: string, from: number, separator: string, edit: CellEdit): Splice | undefined {
  const field = new RegExp(` *"(?:[^"]|"")*" *|(?:\\\\\\||[^${separator}\\r\\n])*`, "y");
  const fields: Splice[] = [];
  for (let start = from; fields.length === 0 || source[start - 1] === separator; start = field.lastIndex + 1) {
    field.lastIndex = start;
    fields.push({ start, text: field.exec(source)?.[0] ?? "", end: field.lastIndex });
  }
  // A row's cells leave out the empty columns at the table's left.
  const margin = fields.findIndex(({ text }) => /[^\s"]/.test(text)) - edit.row.cells.findIndex(Boolean);
  const old = fields[margin + edit.column];
  if (!old) return undefined;
  const [, before = "", quote = "", inner = "", after = ""] =
    /^( ?(?: *(?=\S))?)("?)(.*?)\2( *)$/s.exec(old.text) ?? [];
  const mark = edit.text.includes(separator) ? '"' : quote;
  const padding = after && " ".repeat(Math.max(1, after.length + inner.length - edit.text.length));
  return { ...old, text: before + mark + edit.text + mark + padding };
}

function amongSpaces(source: string, from: number, { row, column, text }: CellEdit): Splice | undefined {
  let [start, end] = [from, from];
  for (const cell of row.cells.slice(0, column + 1)) {
    start = source.indexOf(cell, end);
    end = start + cell.length;
    if (start < 0) return undefined;
  }
  return row.cells[column] ? { start, end, text } : undefined;
}
