import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import {
  BUILT_IN_GAMES,
  builtInGame,
  type Chart,
  type ChartOptions,
  type ChartPlan,
  type Game,
  gameOfChart,
  MAX_FILE_BYTES,
  type Problem,
  type Relation,
  readRelation,
  SCALES,
} from "../../beats/index.ts";
import { locate } from "../../core/errors.ts";
import { SCALE_NAMES } from "../../render/beats/figures.ts";
import { describeRelation } from "../../render/plans/charts.ts";
import { inputName, readInput } from "../files.ts";
import { addPlanOptions, type PlanFlags, planOptions } from "../plan-options.ts";
import type { Reading } from "../report.ts";

export const PLAYED_GAME_HELP = "a built-in game, a rules file or a chart";
export const GAME_HELP = `${PLAYED_GAME_HELP} (- for standard input)`;

export interface SourceOptions extends ChartOptions, PlanFlags {
  readonly sheet?: string;
}

export function addChartOptions(command: Command): Command {
  return addPlanOptions(command, "move=Deck, opponent=4 or winner=Victor")
    .addOption(new Option("--scale <scale>", "what the cells are (default: worked out from them)").choices(SCALES))
    .option("--sheet <name>", "the sheet of a workbook to read");
}

/** A built-in name wins over a file, which can still be reached as `./well`. */
export async function loadRelation(
  source: string,
  options: SourceOptions = {},
): Promise<Relation & { readonly reading?: Reading }> {
  const isFile = source === "-" || /[./\\]/.test(source) || existsSync(source);
  if (BUILT_IN_GAMES.includes(source) || !isFile) return { game: builtInGame(source), warnings: [] };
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

export function scaleNote({ scale }: Chart, options: SourceOptions): string {
  return `The cells are ${options.scale ? SCALE_NAMES[scale] : `assumed to be ${SCALE_NAMES[scale]} (--scale sets this)`}.`;
}
