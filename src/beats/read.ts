import { limitError, type Problem } from "../core/errors.ts";
import { firstRows, type Sheet } from "../core/sheet/model.ts";
import { isWorkbook, readSheets } from "../core/sheet.ts";
import { decodeText, eachLine, quote } from "../core/text.ts";
import type { Chart, ReadChartOptions } from "./chart/chart.ts";
import { isNfg, parseNfg } from "./chart/nfg.ts";
import type { ChartPlan, ChartTable } from "./chart/plan/plan.ts";
import { type Reading, readingOf } from "./chart/read.ts";
import { isJsonLog, isMatrix, sheetOf } from "./chart/sheets.ts";
import { checkSize, LIMITS, MAX_LOG_BYTES } from "./limits.ts";
import { recordsOfLog } from "./records/log.ts";
import { type Records, recordsOf } from "./records/records.ts";
import type { Game } from "./relation/game.ts";
import { parseRules } from "./relation/rules-file.ts";
import { PLAIN_VERB } from "./relation/statements.ts";

/** What a file turned out to hold, rules or a chart, and how it was read. */
export type Relation = { readonly warnings: readonly Problem[]; readonly plan?: ChartPlan } & (
  | { readonly game: Game; readonly chart?: undefined }
  | { readonly game?: undefined; readonly chart: Chart }
);

/** A file's plan, and the reading of the file by it. */
interface Planned {
  readonly plan: ChartPlan;
  read(): Relation;
  readonly eachResult?: Reading["eachResult"];
  readonly skipped?: readonly Problem[];
}

const LINES_TO_JUDGE_BY = 60;
const RESULT_CELL =
  /(?:^|[,;|\t])[\s"']*(?:[-+−]?\.?\d[\d.,e+:/%×x–-]{0,60}(?: ?\(\w+\))?|[wl]|win|lose|loss)[\s"]*(?:$|[,;|\t])/i;
const TWO_NUMBERS = /(?:^|\s)[-+−]?\.?\d\S*\s+(?:[-+−]?\.?\d\S*|[-–_x])(?:\s|$)|\s\s[-+−]?\.?\d\S*$/i;
const RESULTS_HEADING = /^(?=.*[,;|\t])(?:.*[,;|\t])?[\s"]*(?:winner|loser|result|outcome)\w*[\s"]*(?:$|[,;|\t])/i;
const NO_CELLS = { columns: [], leftOut: [], doubts: [] };

/** Rules or a chart, whichever the text is. */
export function parseRelation(text: string, options: ReadChartOptions = {}): Relation {
  return planText(text, options).read();
}

/** Rules or a chart from a file's bytes: an xlsx workbook, or text in any common encoding. */
export async function readRelation(bytes: Uint8Array, options: ReadChartOptions = {}): Promise<Relation> {
  return (await planBytes(bytes, options)).read();
}

/** How a text or a file would be read. A table that would be refused is planned too, so that the plan can be mended. */
export async function planRelation(source: string | Uint8Array, options: ReadChartOptions = {}): Promise<ChartPlan> {
  return (typeof source === "string" ? planText(source, options) : await planBytes(source, options)).plan;
}

/** Who played whom, from a text or a file. A log may be far larger than a chart, in games and in competitors. */
export async function readRecords(source: string | Uint8Array, options: ReadChartOptions = {}): Promise<Records> {
  if (source.length > MAX_LOG_BYTES) throw limitError("The file", MAX_LOG_BYTES, "bytes");
  const text = typeof source === "string" ? source : isWorkbook(source) ? undefined : decodeText(source);
  const isTable =
    text !== undefined && (Object.keys(options.columns ?? {}).length > 0 || isChart(text)) && !isNfg(text);
  const planned = isTable
    ? planSheets([sheetOf(text)], options)
    : text === undefined
      ? await planBytes(source as Uint8Array, options)
      : planText(text, options);
  const { plan, eachResult, skipped = [] } = planned;
  if (!eachResult) {
    const { chart, game } = planned.read();
    return { ...recordsOf(chart ?? game), plan };
  }
  const [table] = plan.tables;
  const records = recordsOfLog(
    eachResult,
    table?.columns.some(({ role }) => role === "wins") ?? false,
    options.minGames,
  );
  return { ...records, warnings: [...skipped, ...(table?.doubts ?? []), ...records.warnings], plan };
}

async function planBytes(bytes: Uint8Array, options: ReadChartOptions): Promise<Planned> {
  if (bytes.length > LIMITS.bytes) throw limitError("The file", LIMITS.bytes, "bytes");
  return isWorkbook(bytes)
    ? planSheets(await readSheets(bytes, options.sheet), options)
    : planText(decodeText(bytes), options);
}

function planText(text: string, options: ReadChartOptions): Planned {
  checkSize(text);
  const isTable = Object.keys(options.columns ?? {}).length > 0 || isChart(text);
  if (isTable && !isNfg(text)) return planSheets([sheetOf(text)], options);
  const plan: ChartPlan = { version: 1, tables: [{ layout: isTable ? "nfg" : "rules", ...NO_CELLS }] };
  return { plan, read: () => (isTable ? relationOf(parseNfg(text, options), plan) : { ...parseRules(text), plan }) };
}

/** A chart is one table. A cover sheet has only a few lines of notes. */
function planSheets(sheets: readonly Sheet[], options: ReadChartOptions): Planned {
  const widths = (sheet: Sheet): number[] => firstRows(sheet, 100).map(({ cells }) => cells.filter(Boolean).length);
  const filled = sheets.filter((sheet) => !sheet.hidden && widths(sheet).length > 0);
  const planned = options.plan?.tables?.find(({ layout }) => layout === "grid" || layout === "list")?.tab;
  const chosen =
    sheets.find(({ tab }) => tab === planned) ??
    filled.find((sheet) => widths(sheet).filter((width) => width > 1).length > 1);
  const sheet = chosen ?? filled[0] ?? { format: "xlsx", rows: [] };
  const reading = readingOf(sheet, options);
  const others = filled.filter((other) => other !== sheet).map(({ tab = "" }) => quote(tab));
  const message = `Only the sheet ${quote(sheet.tab ?? "")} was read, and not ${others.join(", ")}.`;
  const skipped =
    others.length > 0
      ? [{ code: "sheets-skipped", message, remedies: [{ option: "sheet", when: "to choose another" }] }]
      : [];
  const unread = sheets
    .filter((other) => other !== sheet)
    .map(({ tab, hidden }): ChartTable => ({ tab, layout: hidden ? "hidden" : "skipped", ...NO_CELLS }));
  const plan: ChartPlan = { version: 1, tables: [reading.table, ...unread] };
  const read = (): Relation => {
    const chart = reading.chart();
    return relationOf({ ...chart, warnings: [...skipped, ...chart.warnings] }, plan);
  };
  return { plan, read, eachResult: reading.eachResult, skipped };
}

function relationOf(chart: Chart, plan: ChartPlan): Relation {
  return { chart, warnings: chart.warnings, plan };
}

/** A chart has at least as many lines of results as lines that read as rules. */
function isChart(text: string): boolean {
  const lines: string[] = [];
  for (const line of eachLine(text)) {
    const start = line.trim().slice(0, 300);
    if (start !== "" && !start.startsWith("#") && lines.push(start) === LINES_TO_JUDGE_BY) break;
  }
  const isRule = (line: string): boolean =>
    /^(moves|ring)[: ]/i.test(line) || (PLAIN_VERB.test(line) && !/[|\t]|<\/?\w+.*>/.test(line));
  const results = lines.filter((line) => !isRule(line) && (RESULT_CELL.test(line) || TWO_NUMBERS.test(line))).length;
  const listsWinners = lines.some((line) => RESULTS_HEADING.test(line) && !isRule(line));
  const isBareTable = lines.length > 0 && lines.every((line) => /[,;|\t]/.test(line) && !/\S \S|[<>:]/.test(line));
  return (
    isNfg(text) ||
    isMatrix(text) ||
    isJsonLog(text) ||
    listsWinners ||
    isBareTable ||
    results >= Math.max(1, lines.filter(isRule).length)
  );
}
