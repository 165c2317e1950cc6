import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import {
  BUILT_IN_GAMES,
  builtInGame,
  type Chart,
  type ChartOptions,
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
import { inputName, readInput } from "../files.ts";

export const PLAYED_GAME_HELP = "a built-in game, a rules file or a chart";
export const GAME_HELP = `${PLAYED_GAME_HELP} (- for standard input)`;

export interface SourceOptions extends ChartOptions {
  readonly sheet?: string;
}

export function addChartOptions(command: Command): Command {
  return command
    .addOption(new Option("--scale <scale>", "what the cells are (default: worked out from them)").choices(SCALES))
    .option("--sheet <name>", "the sheet of a workbook to read");
}

/** A built-in name wins over a file, which can still be reached as `./well`. */
export async function loadRelation(source: string, options: SourceOptions = {}): Promise<Relation> {
  const isFile = source === "-" || /[./\\]/.test(source) || existsSync(source);
  if (BUILT_IN_GAMES.includes(source) || !isFile) return { game: builtInGame(source), warnings: [] };
  try {
    return await readRelation(await readInput(source, MAX_FILE_BYTES), options);
  } catch (error) {
    throw locate(error, { file: inputName(source) });
  }
}

export async function loadGame(
  source: string,
  options: SourceOptions,
): Promise<{ game: Game; warnings: readonly Problem[] }> {
  const { game, chart, warnings } = await loadRelation(source, options);
  return { game: game ?? gameOfChart(chart), warnings };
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

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
