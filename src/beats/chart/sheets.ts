// The forms of text that only Beats reads as a sheet: a matrix in brackets, and matches as JSON.
import { ParlourError } from "../../core/errors.ts";
import { type Row, rowOf, type Sheet } from "../../core/sheet/model.ts";
import { parseSheet } from "../../core/sheet.ts";
import { eachLine } from "../../core/text.ts";
import { LIMITS } from "../limits.ts";

const RECORDS_THAT_GIVE_KEYS = 200;

export function sheetOf(text: string): Sheet {
  return isJsonLog(text) ? jsonSheet(text) : parseSheet(withoutBrackets(text));
}

export function isJsonLog(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(text);
}

/** Whether the text starts as JSON, Python or NumPy prints a matrix: `[[0, 1], [-1, 0]]`. */
export function isMatrix(text: string): boolean {
  return /^\s*\[\s*\[/.test(text);
}

/** A matrix of numbers with a row to each line, or any other text as it is. */
function withoutBrackets(text: string): string {
  if (!isMatrix(text) || /[^\d\s.,+\-e[\]]/.test(text)) return text;
  const rows = text.split("]", LIMITS.moves + 52).map((row) => row.slice(row.lastIndexOf("[") + 1).trim());
  return rows.map((row) => row.replace(/\s+/g, " ").replace(/ ?, ?| /g, ",")).join("\n");
}

/** The keys are the header, as line 0. In one JSON list, a record's line is its place in the list. */
function jsonSheet(text: string): Sheet {
  const whole = text.trimStart().startsWith("[") ? [parseJson(text, undefined)].flat() : undefined;
  function* records(): Generator<[number, Record<string, string>]> {
    let line = 0;
    for (const item of whole ?? eachLine(text)) {
      line++;
      if (whole || String(item).trim())
        yield [line, Object.fromEntries(fieldsOf(whole ? item : parseJson(String(item), line), ""))];
    }
  }
  const keys = new Set<string>();
  for (const [line, record] of records()) {
    for (const key of Object.keys(record)) keys.add(key);
    if (line > RECORDS_THAT_GIVE_KEYS) break;
  }
  function* rows(): Generator<Row> {
    yield { line: 0, cells: [...keys] };
    for (const [line, record] of records())
      yield* [
        rowOf(
          line,
          Array.from(keys, (key) => record[key] ?? ""),
        ) ?? [],
      ].flat();
  }
  return { format: "json", rows: { [Symbol.iterator]: rows } };
}

/** `{ "p1": { "deck": "x" } }` has the field "p1.deck". Lists and deeper objects hold nothing that is read. */
function fieldsOf(value: unknown, prefix: string): [string, string][] {
  return Object.entries(value ?? {}).flatMap(([key, field]): [string, string][] => {
    if (typeof field !== "object" || field === null) return [[prefix + key, String(field ?? "").trim()]];
    return prefix === "" && !Array.isArray(field) ? fieldsOf(field, `${key}.`) : [];
  });
}

function parseJson(text: string, line: number | undefined): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ParlourError("bad-json", "This is not valid JSON. Check its commas, quotes and brackets.", { line });
  }
}
