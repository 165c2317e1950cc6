import type { Command } from "commander";
import { BOTS, runTournament, type Standing, type Tournament } from "../../beats/index.ts";
import { formatSigned } from "../../render/beats/figures.ts";
import { addExamples } from "../command.ts";
import { collect, jsonOption, limitedNumber, seedOption, wholeNumber } from "../options.ts";
import { withProgress } from "../progress.ts";
import { report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { programEntrant } from "./program.ts";
import { addChartOptions, GAME_HELP, loadGame, type SourceOptions } from "./source.ts";

interface Options extends SourceOptions {
  readonly game: string;
  readonly program?: readonly string[];
  readonly matches: number;
  readonly throws: number;
  readonly timeout: number;
  readonly seed: number;
  readonly json?: boolean;
}

const MOST = 1_000_000;

export function define(command: Command): void {
  addChartOptions(command)
    .argument("[bots...]", 'bots from "parlour beats list" (default: all)')
    .option("--game <game>", GAME_HELP, "rps")
    .option("--program <command>", "enter an outside program, as command or name=command; may be repeated", collect)
    .option("--matches <n>", "matches for each pair", limitedNumber(2, MOST, "matches"), 10)
    .option("--throws <n>", "throws in each match", limitedNumber(1, MOST, "throws"), 1000)
    .option("--timeout <seconds>", "how long a program may take over a move", wholeNumber(1, 3600), 10)
    .addOption(seedOption().default(0))
    .addOption(jsonOption())
    .action(run);
  addExamples(command, "beats tournament", 'beats tournament champion markov --program "mine=python3 bot.py"');
}

async function run(bots: readonly string[], options: Options): Promise<void> {
  const { game, warnings, reading } = await loadGame(options.game, options);
  const entrants = [
    ...(bots.length > 0 ? bots.flatMap((list) => list.split(",")) : BOTS.map(({ name }) => name)),
    ...(options.program ?? []).map((spec) => programEntrant(spec, game, options.timeout)),
  ];
  const result = await withProgress((progress) =>
    runTournament(game, {
      ...options,
      entrants,
      onProgress: (done) => progress.update(`Playing: ${Math.floor(100 * done)}%`),
    }),
  );
  report(options, { reading, warnings, json: () => result, text: () => describe(result) });
}

function describe({ standings, matches, throws, seed }: Tournament): string {
  const rows = standings.map((standing, index) => [
    index + 1,
    standing.name,
    formatSigned(standing.mean, 1),
    `${formatSigned(standing.low, 1)} to ${formatSigned(standing.high, 1)}`,
    worstOf(standing),
  ]);
  const table = formatTextTable(rows, { header: ["#", "Bot", "Score", "95% interval", "Hardest opponent"] });
  return `${table}\n\nA score is wins less losses in ${throws} throws. Each pair played ${matches} matches, with seed ${seed}.`;
}

function worstOf({ against }: Standing): string {
  const { name, mean } = against.reduce((worst, other) => (other.mean < worst.mean ? other : worst));
  return `${name} (${formatSigned(mean)})`;
}
