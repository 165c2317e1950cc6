import type { Command } from "commander";
import { createBot } from "../../beats/index.ts";
import { locate } from "../../core/errors.ts";
import { addExamples } from "../command.ts";
import { inputLines } from "../lines.ts";
import { seedOption } from "../options.ts";
import { printable, printProblems, printText } from "../report.ts";
import { addChartOptions, freshSeed, loadGame, PLAYED_GAME_HELP, type SourceOptions } from "./source.ts";

interface Options extends SourceOptions {
  readonly game: string;
  readonly seed?: number;
}

export function define(command: Command): void {
  addChartOptions(command)
    .description("Play as a bot: print a move on a line, read the opponent's on a line, and repeat until input ends.")
    .argument("<name>", 'a bot from "parlour beats list"; the strongest is champion')
    .option("--game <game>", PLAYED_GAME_HELP, "rps")
    .addOption(seedOption("seed, to make its play repeatable"))
    .action(run);
  addExamples(command, "beats bot champion", "beats bot markov --game rpsls --seed 7");
}

async function run(name: string, options: Options): Promise<void> {
  const { game, warnings } = await loadGame(options.game, options);
  const bot = await createBot(name, game, { seed: options.seed ?? freshSeed() });
  printProblems("warning", warnings);
  let move = bot.choose();
  let line = 0;
  printText(printable(move));
  for await (const text of inputLines()) {
    line++;
    if (text.trim() === "") continue;
    try {
      bot.observe(move, text);
    } catch (error) {
      throw locate(error, { line });
    }
    move = bot.choose();
    printText(printable(move));
  }
}
