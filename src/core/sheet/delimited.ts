import Papa from "papaparse";
import { unguard } from "../csv.ts";
import { type Dialect, declaredSeparator } from "./dialect.ts";
import { isCodeFence, type Row, rowOf } from "./model.ts";

const CHUNK = 2 ** 16;
const BROKEN_QUOTE =
  'A quote (") opens a cell and does not close it, so nothing from here on is read. Close it, or remove it.';

/** A function that splits the text into rows, a chunk at a time. */
export function delimitedRows(source: string, dialect: Dialect): () => Generator<Row> {
  const text = asStrictCsv(source, dialect.separator);
  const hasQuotes = text.includes('"');
  let lines: string[] | undefined;
  const hasTwoQuotes = (line: number, breaks: number): boolean => {
    lines ??= text.split("\n");
    return (
      lines
        .slice(line - 1, line + breaks)
        .join("")
        .split('"').length === 3
    );
  };
  return function* () {
    let [line, isAtTop] = [1, true];
    for (const cells of records(text, dialect.separator)) {
      const breaks = hasQuotes && cells ? cells.join("").split("\n").length - 1 : 0;
      if (!cells || (breaks && holdsWholeRows(cells, dialect) && hasTwoQuotes(line, breaks))) {
        yield { line, cells: [], problem: { code: "broken-quote", message: BROKEN_QUOTE, line } };
        return;
      }
      const isMarkup =
        (cells.length === 1 && isCodeFence(cells[0] ?? "")) ||
        (isAtTop && declaredSeparator(cells.join(dialect.separator)));
      const row = isMarkup ? undefined : rowOf(line, cells.map(cellText));
      if (row) yield row;
      isAtTop &&= !row;
      line += 1 + breaks;
    }
  };
}

/** People mix line endings, type a space before a quote, and write `"Big" Jim`, whose quotes are part of the name. */
function asStrictCsv(source: string, separator: string): string {
  const text = source.replace(/\r\n?/g, "\n");
  if (!text.includes('"')) return text;
  const end = `\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text
    .replace(new RegExp(`(?<![^${end}])[^\\S${end}]+(?="(?!"))`, "g"), "")
    .replace(new RegExp(`(?<![^${end}])"[^"${end}]+"(?!") *[^\\s${end}][^${end}]*`, "g"), (cell) =>
      Papa.unparse([[cell]]),
    )
    .concat(text.endsWith("\n") ? "" : "\n");
}

/** Each record's cells, and then nothing in place of a record whose quotes are broken. */
function* records(text: string, delimiter: string): Generator<string[] | undefined> {
  for (let start = 0, size = CHUNK; start < text.length; ) {
    const [chunk, continues] = [text.slice(start, start + size), start + size < text.length];
    const parsed: Papa.ParseResult<string[]> = new Papa.Parser({ delimiter, newline: "\n" }).parse(chunk, 0, continues);
    const broken = parsed.errors.find(({ row = 0 }) => row < parsed.data.length);
    yield* broken ? [...parsed.data.slice(0, broken.row), undefined] : parsed.data;
    if (!continues) return;
    start += parsed.meta.cursor;
    size = parsed.meta.cursor === 0 ? 2 * size : CHUNK;
  }
}

/** Two stray quotes on different lines, with no others about, make one cell of all the rows between them. */
function holdsWholeRows(cells: readonly string[], { separator, width }: Dialect): boolean {
  const lines = cells.join(separator).split("\n");
  return lines.filter((line) => line.split(separator).length >= width).length > 1;
}

function cellText(cell: string): string {
  return unguard(cell.trim());
}
