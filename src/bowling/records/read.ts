// bytes -> sheets -> plan -> raw records -> checked records. Only the plan guesses.
import { type DateOrder, dateOrderOf, hasYearLast } from "../../core/dates.ts";
import { locate, ParlourError } from "../../core/errors.ts";
import { tableFor } from "../../core/sheet/plan.ts";
import type { GameRecord } from "../game-record.ts";
import { parseLaneLog } from "../lane/log.ts";
import { rulesNamed } from "../scoring/rules.ts";
import { Checker } from "./check/check.ts";
import { doubtsAcross, type GamesOfTable } from "./check/tables.ts";
import { isDate, weekIn } from "./extract/labels.ts";
import { extractOwnExport, isOwnExport } from "./extract/own-export.ts";
import type { RawRecord } from "./extract/raw.ts";
import { extractTable } from "./extract/table.ts";
import { extractTrees } from "./extract/tree.ts";
import { withNamed } from "./plan/headings.ts";
import { checkedScorePlan, type ScorePlan, type ScoreTable } from "./plan/plan.ts";
import { planSheets } from "./plan/sheets.ts";
import type { PlannedScoreFile, ReadScoresOptions } from "./record.ts";
import { openScores, type Source } from "./source.ts";

const RECORDS_OF_EVIDENCE = 2000;
const ADVICE = "Give a line to each game, as in Ann,X 7/ 9-, or a header such as Bowler,Date,Game 1,Game 2,Game 3.";

/** How `readScores` would read a file. A table that it would refuse is planned too, so that the plan can be mended. */
export function planScores(bytes: Uint8Array, options: ReadScoresOptions = {}): Promise<ScorePlan> {
  return withSource(bytes, options, (source) => ({ version: 1, tables: tablesOf(source, options) }));
}

/** Reads a score file in any encoding and layout: text, CSV, TSV, xlsx, YAML, JSON or a lane's log. */
export function readScores(bytes: Uint8Array, options: ReadScoresOptions = {}): Promise<PlannedScoreFile> {
  return withSource(bytes, options, (source) => {
    const { file } = options;
    const plan: ScorePlan = { version: 1, tables: tablesOf(source, options) };
    if (source.kind === "lane-log") {
      const { lane, warnings } = parseLaneLog(source.bytes);
      const games = lane.records.map((record) => ({ ...record, file }));
      return { games, absences: [], problems: [], warnings: warnings.map((warning) => ({ ...warning, file })), plan };
    }
    const checker = new Checker(options);
    const { games, absences, findings } = checker;
    const parts = plan.tables.map((table, index): GamesOfTable => {
      const start = games.length;
      findings.tab = plan.tables.length > 1 ? table.tab : undefined;
      for (const doubt of table.doubts) findings.warn(doubt);
      checker.check(extract(source, table, index, options), table.dateOrder);
      return { name: table.tab, games: plan.tables.length > 1 ? games.slice(start) : [] };
    });
    for (const doubt of doubtsAcross(parts, "tabs")) findings.warn(doubt);
    if (games.length + absences.length + findings.problemCount === 0)
      findings.problem({ code: "no-games", message: `No games were found. ${ADVICE}` });
    return { games, absences, problems: findings.problems, warnings: findings.warnings, plan };
  });
}

/** Several files as one, with warnings of what is doubtful only when they are put together. */
export function joinScores(files: readonly PlannedScoreFile[]): PlannedScoreFile {
  const parts = files.map(({ games, plan }) => ({ name: plan.tables[0]?.file, games }));
  return {
    // `flatMap` takes ten times as long over a million games.
    games: ([] as GameRecord[]).concat(...files.map(({ games }) => games)),
    absences: files.flatMap(({ absences }) => absences),
    problems: files.flatMap(({ problems }) => problems),
    warnings: [...files.flatMap(({ warnings }) => warnings), ...doubtsAcross(parts, "files")],
    plan: { version: 1, tables: files.flatMap(({ plan }) => plan.tables) },
  };
}

async function withSource<Result>(
  bytes: Uint8Array,
  options: ReadScoresOptions,
  use: (source: Source) => Result,
): Promise<Result> {
  try {
    return use(await openScores(bytes, options));
  } catch (error) {
    throw locate(error, { file: options.file });
  }
}

function tablesOf(source: Source, options: ReadScoresOptions): ScoreTable[] {
  const { file, columns = {} } = options;
  const plan = options.plan && checkedScorePlan(options.plan);
  const sheets = source.kind === "sheets" ? source.sheets : [{ format: "json", rows: [] } as const];
  const tables = plan ? sheets.map((sheet) => tableFor(plan, sheet, file)) : guessTables(source, options);
  return tables.map((table, index) => {
    const named = plan &&
      Object.keys(columns).length > 0 && { columns: withNamed(table.columns, columns), refusal: undefined };
    const dateOrder =
      options.dateOrder ?? (plan ? table.dateOrder : dateOrderIn(() => extract(source, table, index, options)));
    return { ...table, file, ...named, dateOrder };
  });
}

function guessTables(source: Source, options: ReadScoresOptions): ScoreTable[] {
  const [first] = source.kind === "documents" ? source.documents : [];
  const layout = !first ? "lane-log" : isOwnExport(first) ? "export" : "tree";
  const tables: ScoreTable[] =
    source.kind === "sheets" ? planSheets(source.sheets, options) : [{ layout, columns: [], leftOut: [], doubts: [] }];
  const isOneOfMany = tables.filter(({ rows }) => rows).length > 1 || options.sheet !== undefined;
  const stem = options.file?.replace(/^.*[/\\]|\.\w+$/g, "");
  return tables.map(({ tab = "", ...table }) => ({
    ...(tab && { tab }),
    ...table,
    week: weekIn(tab) ?? weekIn(options.file),
    date: isDate(tab) ? tab : undefined,
    bowler: options.bowlerFromName ? (isOneOfMany ? tab : stem) : undefined,
  }));
}

function* extract(source: Source, table: ScoreTable, index: number, options: ReadScoresOptions): Generator<RawRecord> {
  const sheet = source.kind === "sheets" ? source.sheets[index] : undefined;
  if (sheet) yield* extractTable(sheet, table, rulesNamed(options.rules));
  if (source.kind !== "documents") return;
  if (table.layout !== "export") yield* extractTrees(source.documents, options.columns ?? {}, table);
  else for (const document of source.documents) yield* extractOwnExport(document);
}

/** Any one date may show whether days or months come first, so the search goes on until one does. */
function dateOrderIn(records: () => Iterable<RawRecord>): DateOrder | undefined {
  const dates = new Set<string>();
  let count = 0;
  try {
    for (const record of records()) {
      if (!record.problem && record.details.date) dates.add(record.details.date);
      if (++count % RECORDS_OF_EVIDENCE === 0 && (dateOrderOf(dates) || ![...dates].some(hasYearLast))) break;
    }
  } catch (error) {
    // Reading will meet the same fault, and report it.
    if (!(error instanceof ParlourError)) throw error;
  }
  return dateOrderOf(dates);
}
