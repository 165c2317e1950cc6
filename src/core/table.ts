import { limitError, ParlourError } from "./errors.ts";
import { spacedSplitter } from "./table/aligned.ts";
import { delimitedRows } from "./table/delimited.ts";
import { detectDialect, withoutQuotedCells } from "./table/dialect.ts";
import { withoutMargin } from "./table/margin.ts";
import { isMarkdown, markdownCells } from "./table/markdown.ts";
import { isCodeFence, type Row, rowOf, TABLE_LIMITS, type Table, type TableFormat } from "./table/model.ts";
import { decodeText, eachLine } from "./text.ts";

export { type Columns, findColumns, findHeader, type Header, headingKey, type LikelyNames } from "./table/header.ts";
export { type Row, TABLE_LIMITS, type Table, type TableFormat } from "./table/model.ts";

export interface TableOptions {
  /** The name of the workbook's sheet to read. The default is the first that holds a table. */
  readonly sheet?: string | undefined;
}

const FORMATS: Readonly<Record<string, TableFormat>> = { "\t": "tabs", ";": "semicolons", "|": "pipes" };
const SAMPLE = { lines: 60, characters: 1_000_000 };

/** Reads an xlsx workbook, or a table as text in any common encoding. The content tells which. */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  if (bytes.length > TABLE_LIMITS.bytes) throw limitError("The file", TABLE_LIMITS.bytes, "bytes");
  if (!isWorkbook(bytes)) return parseTable(decodeText(bytes));
  const { readWorkbook } = await import("./table/workbook.ts");
  const table = await readWorkbook(bytes, options.sheet);
  return { ...table, rows: withoutMargin(table.rows) };
}

/** Whether the bytes are a zip archive or an old Office file, and so for `readTable` and not for `decodeText`. */
export function isWorkbook([a, b, c, d]: Uint8Array): boolean {
  return (a === 0x50 && b === 0x4b && c === 3 && d === 4) || (a === 0xd0 && b === 0xcf && c === 0x11 && d === 0xe0);
}

/** Splits CSV (with commas, semicolons, tabs or pipes), a Markdown table, or columns with spaces between them. */
export function parseTable(source: string): Table {
  const text = source.replace(/^\uFEFF/, "");
  const sample = checkAndSample(text);
  if (isMarkdown(withoutQuotedCells(sample))) return lazyTable("markdown", () => rowsByLine(text, markdownCells));
  const dialect = detectDialect(sample);
  if (dialect) return lazyTable(FORMATS[dialect.separator] ?? "commas", () => delimitedRows(text, dialect));
  const split = spacedSplitter(text, sample);
  return lazyTable("spaces", () => rowsByLine(text, split));
}

function lazyTable(format: TableFormat, rows: () => Iterator<Row>): Table {
  return { format, rows: withoutMargin({ [Symbol.iterator]: rows }), warnings: [] };
}

/** Refuses a text that is past a limit before any row is read, and returns its first lines that say something. */
function checkAndSample(text: string): string[] {
  const sample: string[] = [];
  let characters = 0;
  let line = 0;
  for (const content of eachLine(text)) {
    if (++line > TABLE_LIMITS.lines) throw limitError("The table", TABLE_LIMITS.lines, "lines");
    if (content.length > TABLE_LIMITS.lineLength) {
      throw limitError("The line", TABLE_LIMITS.lineLength, "characters", { line });
    }
    if (sample.length === SAMPLE.lines || characters > SAMPLE.characters) continue;
    if (content.trim() === "" || isCodeFence(content) || /^#\s[^,;\t|]/.test(content)) continue;
    sample.push(content);
    characters += content.length;
  }
  if (looksBinary(text.slice(0, 2000))) {
    throw new ParlourError("not-a-table", "This is not text or a workbook. Save the table as CSV or xlsx.");
  }
  return sample;
}

function looksBinary(start: string): boolean {
  return (start.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 4 + start.length / 20;
}

function* rowsByLine(text: string, split: (line: string) => string[]): Generator<Row> {
  let line = 0;
  for (const content of eachLine(text)) {
    line++;
    const row = isCodeFence(content) ? undefined : rowOf(line, split(content));
    if (row) yield row;
  }
}
