import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { isWorkbook, parseTable, readTable, TABLE_LIMITS } from "../../core/table.ts";
import { decodeText, endOfLine, startOfNextLine } from "../../core/text.ts";
import { isLaneLog, parseLaneLog } from "../lane/log.ts";
import { Collector, MOST_GAMES } from "./collector.ts";
import { type Document, isMapping, parseDocuments } from "./documents.ts";
import { EXPORT_FORMAT, EXPORT_VERSION } from "./export.ts";
import { jsonDocuments } from "./json.ts";
import { checkColumnNames } from "./named-columns.ts";
import type { ReadScoresOptions, ScoreFile } from "./record.ts";
import { addTable } from "./table.ts";
import { Tree } from "./tree.ts";

const YAML =
  /^(?:---[ \t]*$|[ \t]*(?:- +)?(?:games|frames|balls|rolls|marks|scores|bowlers|players):(?:\s|$)|[ \t]*- +[\w ]+:\s|[^\s,].{0,60}:[ \t]*\r?\n[ \t]*- )/im;

/** Reads a score file in any encoding and layout: text, CSV, TSV, xlsx, YAML, JSON or a lane's log. */
export async function readScores(bytes: Uint8Array, options: ReadScoresOptions = {}): Promise<ScoreFile> {
  try {
    if (bytes.length > TABLE_LIMITS.bytes) throw limitError("The file", TABLE_LIMITS.bytes, "bytes");
    checkColumnNames(options.columns ?? {});
    const collector = new Collector(options);
    if (isWorkbook(bytes)) addTable(await readTable(bytes, options), collector);
    else {
      const text = decodeText(bytes);
      checkLines(text);
      if (isLaneLog(text)) return laneScores(text, options.file);
      await addText(text, collector);
    }
    if (!collector.isEmpty) return collector.finish();
    const advice = "Give a line to each game, as in Ann,X 7/ 9-, or a header such as Bowler,Date,Game 1,Game 2,Game 3.";
    collector.problem({ code: "no-games", message: `No games were found. ${advice}` });
    return collector.finish();
  } catch (error) {
    throw locate(error, { file: options.file });
  }
}

/** Counting lines is quick, and finding the same fault by scoring them is not. */
function checkLines(text: string): void {
  let lines = 0;
  for (let start = 0; start < text.length; start = startOfNextLine(text, endOfLine(text, start))) {
    if (++lines > MOST_GAMES) throw limitError("The file", MOST_GAMES, "lines");
  }
}

async function addText(text: string, collector: Collector): Promise<void> {
  const documents = await documentsIn(text, collector.options.file ?? "");
  if (!documents) addTable(parseTable(text), collector);
  const tree = new Tree(collector);
  for (const document of documents ?? []) {
    checkVersion(document.value);
    tree.add(document);
  }
}

async function documentsIn(text: string, file: string): Promise<Iterable<Document> | undefined> {
  const start = text.slice(0, 4000);
  if (/^\s*(?:\{|\[\s*[[{"\d\]])/.test(start)) return jsonDocuments(text);
  const isYaml = /\.ya?ml$/i.test(file) || (!/\.(?:csv|tsv)$/i.test(file) && YAML.test(start));
  return isYaml ? parseDocuments(text) : undefined;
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
