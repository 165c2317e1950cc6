// The first step in reading a file: bytes to cells. Nothing here knows what the cells mean.
import { limitError, ParlourError } from "./errors.ts";
import { spacedSplitter } from "./sheet/aligned.ts";
import { delimitedRows } from "./sheet/delimited.ts";
import { detectDialect, withoutQuotedCells } from "./sheet/dialect.ts";
import { withoutMargin } from "./sheet/margin.ts";
import { isMarkdown, markdownCells } from "./sheet/markdown.ts";
import { isCodeFence, type Row, rowOf, SHEET_LIMITS, type Sheet, type SheetFormat } from "./sheet/model.ts";
import { decodeText, eachLine } from "./text.ts";

const FORMATS: Readonly<Record<string, SheetFormat>> = { "\t": "tabs", ";": "semicolons", "|": "pipes" };
const SAMPLE = { lines: 60, characters: 1_000_000 };

/** The tabs of an xlsx workbook, or the one table in a text. The content tells which. `tab` picks one by its name. */
export async function readSheets(bytes: Uint8Array, tab?: string): Promise<Sheet[]> {
  if (bytes.length > SHEET_LIMITS.bytes) throw limitError("The file", SHEET_LIMITS.bytes, "bytes");
  if (!isWorkbook(bytes)) return [parseSheet(decodeText(bytes))];
  const { readWorkbook } = await import("./sheet/workbook.ts");
  return readWorkbook(bytes, tab);
}

/** Whether the bytes are a zip archive or an old Office file, and so for `readSheets` and not for `decodeText`. */
export function isWorkbook([a, b, c, d]: Uint8Array): boolean {
  return (a === 0x50 && b === 0x4b && c === 3 && d === 4) || (a === 0xd0 && b === 0xcf && c === 0x11 && d === 0xe0);
}

/** Splits CSV (with commas, semicolons, tabs or pipes), a Markdown table, or columns with spaces between them. */
export function parseSheet(source: string, mostLines: number = SHEET_LIMITS.lines): Sheet {
  const text = source.replace(/^\uFEFF/, "");
  const sample = checkAndSample(text, mostLines);
  if (isMarkdown(withoutQuotedCells(sample))) return lazySheet("markdown", () => rowsByLine(text, markdownCells));
  const dialect = detectDialect(sample);
  if (dialect) return lazySheet(FORMATS[dialect.separator] ?? "commas", delimitedRows(text, dialect));
  const split = spacedSplitter(text, sample);
  return lazySheet("spaces", () => rowsByLine(text, split));
}

function lazySheet(format: SheetFormat, rows: () => Iterator<Row>): Sheet {
  return { format, rows: withoutMargin({ [Symbol.iterator]: rows }) };
}

/** Refuses a text that is past a limit before any row is read, and returns its first lines that say something. */
function checkAndSample(text: string, mostLines: number): string[] {
  const sample: string[] = [];
  let characters = 0;
  let line = 0;
  for (const content of eachLine(text)) {
    if (++line > mostLines) throw limitError("The file", mostLines, "lines");
    if (content.length > SHEET_LIMITS.lineLength) {
      throw limitError("The line", SHEET_LIMITS.lineLength, "characters", { line });
    }
    if (sample.length === SAMPLE.lines || characters > SAMPLE.characters) continue;
    if (content.trim() === "" || isCodeFence(content) || /^#\s[^,;\t|]/.test(content)) continue;
    sample.push(content);
    characters += content.length;
  }
  if (!looksBinary(text.slice(0, 2000))) return sample;
  throw new ParlourError("not-a-table", "This is not text or a workbook. Save the table as CSV or xlsx.");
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
