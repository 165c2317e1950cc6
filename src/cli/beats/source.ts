import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  BUILT_IN_GAMES,
  builtInGame,
  type Chart,
  type ChartOptions,
  type ChartPlan,
  type Game,
  gameOfChart,
  MAX_FILE_BYTES,
  MAX_LOG_BYTES,
  type Problem,
  type Records,
  type Relation,
  readRecords,
  readRelation,
  SCALES,
} from "../../beats/index.ts";
import { locate } from "../../core/errors.ts";
import { SCALE_NAMES } from "../../render/beats/figures.ts";
import { describeRecords, describeRelation } from "../../render/plans/charts.ts";
import { UsageError } from "../failure.ts";
import { inputName, readInput } from "../files.ts";
import { wholeNumber } from "../options.ts";
import { addPlanOptions, type PlanFlags, planOptions } from "../plan-options.ts";
import type { Reading } from "../report.ts";

export const PLAYED_GAME_HELP = "a built-in game, a rules file or a chart";
export const GAME_HELP = `${PLAYED_GAME_HELP} (- for standard input)`;

export interface SourceOptions extends ChartOptions, PlanFlags {
  readonly sheet?: string;
  readonly minGames?: number;
}

export function addChartOptions(command: Command): Command {
  return addPlanOptions(command, "move=Deck, opponent=4 or winner=Victor")
    .addOption(new Option("--scale <scale>", "what the cells are (default: worked out from them)").choices(SCALES))
    .option("--sheet <name>", "the sheet of a workbook to read")
    .option("--min-games <n>", "leave out the moves that have fewer games than this", wholeNumber(1));
}

/** A built-in name wins over a file, which can still be reached as `./well`. */
function isBuiltIn(source: string): boolean {
  return BUILT_IN_GAMES.includes(source) || !(source === "-" || /[./\\]/.test(source) || existsSync(source));
}

export async function loadRecords(
  source: string,
  options: SourceOptions,
): Promise<{ records: Records | Game; reading?: Reading | undefined }> {
  if (isBuiltIn(source)) return { records: builtInGame(source) };
  try {
    const planned = await planOptions<ChartPlan>(options);
    const records = await readRecords(await readInput(source, MAX_LOG_BYTES), { ...options, ...planned });
    return { records, reading: records.plan && { plan: records.plan, line: describeRecords(records) } };
  } catch (error) {
    throw locate(error, { file: inputName(source) });
  }
}

export async function loadRelation(
  source: string,
  options: SourceOptions = {},
): Promise<Relation & { readonly reading?: Reading }> {
  if (isBuiltIn(source)) return { game: builtInGame(source), warnings: [] };
  try {
    const planned = await planOptions<ChartPlan>(options);
    const relation = await readRelation(await readInput(source, MAX_FILE_BYTES), { ...options, ...planned });
    return { ...relation, reading: relation.plan && { plan: relation.plan, line: describeRelation(relation) } };
  } catch (error) {
    throw locate(error, { file: inputName(source) });
  }
}

export async function loadGame(
  source: string,
  options: SourceOptions,
): Promise<{ game: Game; warnings: readonly Problem[]; reading: Reading | undefined }> {
  const { game, chart, warnings, reading } = await loadRelation(source, options);
  return { game: game ?? gameOfChart(chart), warnings, reading };
}

/** For play that an opponent must not be able to foresee. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function toleranceOption(): Option {
  return new Option("--tolerance <amount>", "how far below even a viable move may score, such as 1% or 0.01");
}

export function priorOption(description: string): Option {
  return new Option("--prior <games>", description).argParser((text) => {
    if (/^\d*\.?\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError("Give a number of games, such as 0.5 or 12.");
  });
}

export function pictureOption(what: string): Option {
  return new Option("-o, --output <file>", `draw ${what} as an .svg file`).argParser((path) => {
    if (/\.svg$/i.test(path)) return path;
    throw new InvalidArgumentError("The picture is SVG, so give a name that ends in .svg.");
  });
}

/** `a=2,b=1` as a weight for each name. A name alone weighs 1. */
export function weightsIn(text: string): Record<string, string> {
  const entries = text.split(",").map((part) => /^(.+)[=:](.+)$/.exec(part)?.slice(1, 3) ?? [part, "1"]);
  const weights = Object.fromEntries(entries.map((entry) => entry.map((word) => word.trim())));
  if (Object.keys(weights).length === entries.length) return weights;
  throw new UsageError("A name is given twice. Give each move one weight.");
}

export function scaleNote({ scale }: Chart, options: SourceOptions): string {
  return `The cells are ${options.scale ? SCALE_NAMES[scale] : `assumed to be ${SCALE_NAMES[scale]} (--scale sets this)`}.`;
}
