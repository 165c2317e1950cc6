import type { Problem } from "../core/errors.ts";
import { limitError } from "../core/errors.ts";
import { isWorkbook, readTable } from "../core/table.ts";
import { decodeText, eachLine } from "../core/text.ts";
import type { Chart, ChartOptions } from "./chart/chart.ts";
import { isNfg } from "./chart/nfg.ts";
import { chartOfTable, isMatrix, parseChart } from "./chart/read.ts";
import { LIMITS } from "./limits.ts";
import type { Game } from "./relation/game.ts";
import { parseRules } from "./relation/rules-file.ts";
import { PLAIN_VERB } from "./relation/statements.ts";

/** What a file turned out to hold: rules or a chart. */
export type Relation =
  | { readonly game: Game; readonly chart?: undefined; readonly warnings: readonly Problem[] }
  | { readonly game?: undefined; readonly chart: Chart; readonly warnings: readonly Problem[] };

const LINES_TO_JUDGE_BY = 60;
const RESULT_CELL =
  /(?:^|[,;|\t])[\s"']*(?:[-+−]?\.?\d[\d.,e+:/%×x–-]{0,60}(?: ?\(\w+\))?|[wl]|win|lose|loss)[\s"]*(?:$|[,;|\t])/i;
const TWO_NUMBERS = /(?:^|\s)[-+−]?\.?\d\S*\s+(?:[-+−]?\.?\d\S*|[-–_x])(?:\s|$)|\s\s[-+−]?\.?\d\S*$/i;

/** Rules or a chart, whichever the text is. */
export function parseRelation(text: string, options: ChartOptions = {}): Relation {
  return isChart(text) ? relationOf(parseChart(text, options)) : parseRules(text);
}

/** Rules or a chart from a file's bytes: an xlsx workbook, or text in any common encoding. */
export async function readRelation(
  bytes: Uint8Array,
  options: ChartOptions & { readonly sheet?: string | undefined } = {},
): Promise<Relation> {
  if (bytes.length > LIMITS.bytes) throw limitError("The file", LIMITS.bytes, "bytes");
  if (!isWorkbook(bytes)) return parseRelation(decodeText(bytes), options);
  return relationOf(chartOfTable(await readTable(bytes, options), options));
}

function relationOf(chart: Chart): Relation {
  return { chart, warnings: chart.warnings };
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
  const listsWinners = lines.some((line) => /(^|[,;|\t])[\s"]*winner[\s"]*($|[,;|\t])/i.test(line));
  const isBareTable = lines.length > 0 && lines.every((line) => /[,;|\t]/.test(line) && !/\S \S|[<>:]/.test(line));
  return (
    isNfg(text) || isMatrix(text) || listsWinners || isBareTable || results >= Math.max(1, lines.filter(isRule).length)
  );
}
