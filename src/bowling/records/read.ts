import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { isWorkbook, parseTable, readTable, TABLE_LIMITS } from "../../core/table.ts";
import { decodeText, splitLines } from "../../core/text.ts";
import { isLaneLog, parseLaneLog } from "../lane/log.ts";
import { Collector } from "./collector.ts";
import { type Document, isMapping, parseDocuments } from "./documents.ts";
import { EXPORT_FORMAT, EXPORT_VERSION } from "./export.ts";
import { checkColumnNames } from "./named-columns.ts";
import type { ReadScoresOptions, ScoreFile } from "./record.ts";
import { addTable } from "./table.ts";
import { Tree } from "./tree.ts";

const YAML =
  /^(?:---[ \t]*$|[ \t]*(?:- +)?(?:games|frames|balls|rolls|marks|scores|bowlers|players):(?:\s|$)|[ \t]*- +[\w ]+:\s|[^\s,].{0,60}:[ \t]*\r?\n[ \t]*- )/im;

/** Above this, JSON is read without line numbers, which only the slow YAML parser can give. */
const LARGEST_JSON_WITH_LINES = 500_000;

/** Reads a score file in any encoding and layout: text, CSV, TSV, xlsx, YAML, JSON or a lane's log. */
export async function readScores(bytes: Uint8Array, options: ReadScoresOptions = {}): Promise<ScoreFile> {
  try {
    if (bytes.length > TABLE_LIMITS.bytes) throw limitError("The file", TABLE_LIMITS.bytes, "bytes");
    checkColumnNames(options.columns ?? {});
    const collector = new Collector(options);
    if (isWorkbook(bytes)) addTable(await readTable(bytes, options), collector);
    else {
      const text = decodeText(bytes);
      if (isLaneLog(text)) return laneScores(text, options.file);
      await addText(text, collector);
    }
    if (!collector.isEmpty) return collector.finish();
    const advice = "Give a line to each game, as in Ann,X 7/ 9-, or a header such as Bowler,Date,Game 1,Game 2,Game 3.";
    collector.warn({ code: "no-games", message: `No games were found. ${advice}` });
    return collector.finish();
  } catch (error) {
    throw locate(error, { file: options.file });
  }
}

async function addText(text: string, collector: Collector): Promise<void> {
  const documents = await documentsIn(text, collector.options.file ?? "");
  if (!documents) addTable(parseTable(text), collector);
  for (const document of documents ?? []) {
    checkVersion(document.value);
    for (const problem of document.problems) collector.problem(problem);
    new Tree(document, collector).visit(document.value);
  }
}

async function documentsIn(text: string, file: string): Promise<Document[] | undefined> {
  const start = text.slice(0, 4000);
  if (/^\s*(?:\{|\[\s*[[{"\d\]])/.test(start)) return jsonDocuments(text);
  const isYaml = /\.ya?ml$/i.test(file) || (!/\.(?:csv|tsv)$/i.test(file) && YAML.test(start));
  return isYaml ? parseDocuments(text) : undefined;
}

async function jsonDocuments(text: string): Promise<Document[]> {
  const whole = parseJson(text, undefined);
  if (whole.problems.length === 0) {
    const [located] = text.length <= LARGEST_JSON_WITH_LINES ? await parseDocuments(text.replaceAll("\t", " ")) : [];
    return [{ ...whole, lineOf: (path) => located?.lineOf(path) }];
  }
  const isJsonLines = /^\s*\{.*\}[ \t]*[\r\n]/.test(text.slice(0, 100_000));
  if (!isJsonLines) return [whole];
  return splitLines(text).flatMap((line, index) => (line.trim() === "" ? [] : [parseJson(line, index + 1)]));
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

function checkVersion(value: unknown): void {
  if (!isMapping(value) || value.format !== EXPORT_FORMAT || Number(value.version) === EXPORT_VERSION) return;
  throw new ParlourError("unknown-version", "These scores were saved by a later Parlour. Update it to read them.");
}

function laneScores(text: string, file: string | undefined): ScoreFile {
  const { lane, warnings } = parseLaneLog(text);
  const games = lane.records.map((record) => ({ ...record, file }));
  return { games, absences: [], problems: [], warnings: warnings.map((warning) => ({ ...warning, file })) };
}
