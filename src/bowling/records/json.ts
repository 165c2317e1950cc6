import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { limitError, type Problem } from "../../core/errors.ts";
import { SHEET_LIMITS } from "../../core/sheet/model.ts";
import { eachLine } from "../../core/text.ts";
import { DEEPEST, type Document, type Path, repeatedKey } from "./documents.ts";

/** Above this, sound JSON is read without line numbers, which take a second and slower pass. */
const LARGEST_WITH_LINES = 500_000;

/** `JSON.parse` cannot be stopped, so what would fill the memory is refused before it starts. */
const MOST = { containers: 4_000_000, values: 30_000_000 };

/** One JSON document, or one to a line. */
export function jsonDocuments(text: string): Iterable<Document> {
  const count = (character: string): number => {
    let found = 0;
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) found++;
    return found;
  };
  if (count("[") + count("{") > MOST.containers)
    throw limitError("The JSON file", MOST.containers, "lists and objects");
  if (count(",") > MOST.values) throw limitError("The JSON file", MOST.values, "values");
  if (count("\n") > SHEET_LIMITS.lines) throw limitError("The file", SHEET_LIMITS.lines, "lines");
  const isLines = /^\s*\{.*\}[ \t]*[\r\n]\s*\S/.test(text.slice(0, 100_000));
  return isLines ? { [Symbol.iterator]: () => jsonLines(text) } : [parseJson(text, undefined)];
}

function* jsonLines(text: string): Generator<Document> {
  let line = 0;
  for (const source of eachLine(text)) {
    line++;
    if (source.trim() !== "") yield parseJson(source, line);
  }
}

function parseJson(text: string, line: number | undefined): Document {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { value: null, problems: [firstFault(text, line)], lineOf: () => line };
  }
  return line || text.length > LARGEST_WITH_LINES
    ? { value, problems: [], lineOf: () => line }
    : withLines(text, value);
}

function withLines(text: string, value: unknown): Document {
  const lines = new Map<string, number>();
  const problems: Problem[] = [];
  const note = (line: number, path: Path): void => {
    if (path.length > DEEPEST) throw limitError("The nesting", DEEPEST, "levels");
    if (typeof path.at(-1) !== "string") lines.set(JSON.stringify(path), line + 1);
  };
  visit(text, {
    onObjectBegin: (_at, _length, line, _column, path) => note(line, path()),
    onArrayBegin: (_at, _length, line, _column, path) => note(line, path()),
    onLiteralValue: (_value, _at, _length, line, _column, path) => note(line, path()),
    onObjectProperty: (key, _at, _length, line, _column, path) => {
      const place = JSON.stringify([...path(), key]);
      if (lines.has(place) && problems.length === 0) problems.push(repeatedKey(key, line + 1));
      lines.set(place, line + 1);
    },
  });
  return { value, problems, lineOf: (path) => lines.get(JSON.stringify(path)) };
}

function firstFault(text: string, onLine: number | undefined): Problem {
  let [reason, line] = ["", onLine];
  try {
    const onError: JSONVisitor["onError"] = (code, _at, _length, startLine) => {
      [reason, line] = [
        ` (${printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase()})`,
        onLine ?? startLine + 1,
      ];
      throw new Error(reason);
    };
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first fault ends the search, and so does nesting too deep to follow.
  }
  return { code: "bad-json", message: `This is not valid JSON${reason}. Check its commas, quotes and brackets.`, line };
}
