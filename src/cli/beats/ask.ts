import type { Command } from "commander";
import type { Game, Play } from "../../beats/index.ts";
import { Random } from "../../core/random.ts";
import { formatShare } from "../../render/beats/figures.ts";
import { addExamples } from "../command.ts";
import { jsonOption, seedOption, wholeNumber } from "../options.ts";
import { printable, report } from "../report.ts";
import { addChartOptions, GAME_HELP, loadGame, type SourceOptions } from "./source.ts";

interface Options extends SourceOptions {
  readonly seed: number;
  readonly play: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addChartOptions(command)
    .argument("<game>", GAME_HELP)
    .argument("<a>", "a move")
    .argument("<b>", "the move that it meets")
    .addOption(seedOption("seed for the draws of chance moves").default(0))
    .option("--play <n>", "take each move as being played for the nth time", wholeNumber(1), 1)
    .addOption(jsonOption())
    .action(ask);
  addExamples(command, "beats ask rps rock scissors", "beats ask rps-weird thrice rock --play 3");
}

async function ask(source: string, first: string, second: string, options: Options): Promise<void> {
  const { game, warnings, reading } = await loadGame(source, options);
  const random = Random.seeded(options.seed);
  const playOf = (name: string): Play => ({ move: game.move(name), count: options.play, draw: random.fraction() });
  const [a, b] = [playOf(first), playOf(second)];
  const chance = game.chance(a.move, b.move) ?? null;
  report(options, {
    reading,
    warnings,
    json: () => ({ beats: game.beats(a, b), outcome: game.outcome(a, b), chance }),
    text: () => printable(answer(game, a, b) + caveat(chance, options)),
  });
}

function answer(game: Game, a: Play, b: Play): string {
  const says = (winner: Play, loser: Play): string =>
    `${winner.move} ${game.verb(winner.move, loser.move)} ${loser.move}`;
  const [wins, loses] = [game.beats(a, b), game.beats(b, a)];
  if (wins) return `Yes: ${says(a, b)}${loses ? `, but ${says(b, a)} too, so the round is a tie` : ""}.`;
  return loses ? `No: ${says(b, a)}.` : `No: ${a.move} does not beat ${b.move}, and the round is a tie.`;
}

function caveat(chance: number | null, { seed, play }: Options): string {
  if (chance === null) return ` This rests on history (--play ${play}).`;
  return chance === 0 || chance === 1 ? "" : ` The chance of a yes is ${formatShare(chance)} (--seed ${seed}).`;
}
