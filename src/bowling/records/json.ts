import { limitError } from "../../core/errors.ts";
import { eachLine, splitLines } from "../../core/text.ts";
import { type Document, parseDocuments } from "./documents.ts";

/** Above this, JSON is read without line numbers, which only the slow YAML parser can give. */
const LARGEST_WITH_LINES = 500_000;

/** `JSON.parse` cannot be stopped, so what would fill the memory is refused before it starts. */
const MOST = { containers: 4_000_000, values: 30_000_000 };

/** One JSON document, or one to a line. */
export async function jsonDocuments(text: string): Promise<Iterable<Document>> {
  checkSize(text);
  const whole = parseJson(text, undefined);
  if (whole.problems.length > 0)
    return /^\s*\{.*\}[ \t]*[\r\n]/.test(text.slice(0, 100_000)) ? jsonLines(text) : [whole];
  const [located] = text.length <= LARGEST_WITH_LINES ? await parseDocuments(text.replaceAll("\t", " ")) : [];
  const problems = located?.problems.filter(({ code }) => code === "repeated-key") ?? [];
  return [{ value: whole.value, problems, lineOf: (path) => located?.lineOf(path) }];
}

function checkSize(text: string): void {
  const count = (character: string, most: number): number => {
    let found = 0;
    for (let at = text.indexOf(character); at >= 0 && found <= most; at = text.indexOf(character, at + 1)) found++;
    return found;
  };
  if (count("[", MOST.containers) + count("{", MOST.containers) > MOST.containers) {
    throw limitError("The JSON file", MOST.containers, "lists and objects");
  }
  if (count(",", MOST.values) > MOST.values) throw limitError("The JSON file", MOST.values, "values");
}

function* jsonLines(text: string): Generator<Document> {
  let line = 0;
  for (const source of eachLine(text)) {
    line++;
    if (source.trim() !== "") yield parseJson(source, line);
  }
}

function parseJson(text: string, line: number | undefined): Document {
  try {
    return { value: JSON.parse(text), problems: [], lineOf: () => line };
  } catch (error) {
    const reason = (error as Error).message;
    const position = /position (\d+)/.exec(reason)?.[1];
    const at = line ?? (position ? splitLines(`${text.slice(0, Number(position))}.`).length : undefined);
    const message = `This is not valid JSON (${reason.replace(/ in JSON.*|, (\.\.\.)?".*/s, "")}). Check its commas, quotes and brackets.`;
    return { value: null, problems: [{ code: "bad-json", message, line: at }], lineOf: () => line };
  }
}
