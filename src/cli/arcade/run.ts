import { type Command, Option } from "commander";
import type { GameTypes } from "../../arcade/rules.ts";
import { newGame } from "../../render/arcade/machine.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import { jsonOption, seedOption, wholeNumber } from "../options.ts";
import { withProgress } from "../progress.ts";
import { report } from "../report.ts";
import { checkReplayPath } from "./replay-file.ts";
import { addSettingFlags, type SettingFlags, settingsOf } from "./settings.ts";
import { statusReport } from "./status.ts";
import type { TerminalGame } from "./terminal-game.ts";

interface Options extends SettingFlags {
  readonly frames: number;
  readonly bot: string;
  readonly seed?: number;
  readonly players?: number;
  readonly output?: string;
  readonly json?: boolean;
}

const FRAMES_PER_REPORT = 1024;

export function define<T extends GameTypes>(command: Command, game: TerminalGame<T>): void {
  const minute = Math.ceil(60 * game.engine.SCREEN.framesPerSecond);
  command
    .requiredOption("--frames <n>", `frames to play, unless the game ends first (a minute is ${minute})`, wholeNumber())
    .addOption(new Option("--bot <name>", "who plays").choices(game.engine.BOT_NAMES).default("idle"))
    .addOption(seedOption(`seed for the bot${game.hasChance ? " and the game" : ""} (default: 0)`))
    .option("--players <n>", "1 (the default) or 2; the bot plays both", wholeNumber(1, 2));
  addSettingFlags(command, game)
    .option("-o, --output <file>", "save the game as a .replay")
    .addOption(jsonOption())
    .action((options: Options) => run(game, options));
  addExamples(
    command,
    `${game.id} run --frames 496 --practice`,
    `${game.id} run --frames 20000 --bot hunter -o hunt.replay`,
  );
}

async function run<T extends GameTypes>(machine: TerminalGame<T>, options: Options): Promise<void> {
  const { frames, output, seed, players } = options;
  if (output === "-" && options.json) throw new UsageError("--json and -o - would both write to standard output.");
  if (output !== undefined) checkReplayPath(output, machine.id);
  const game = newGame(machine, { ...settingsOf(options), players }, seed);
  const bot = machine.engine.createBot(options.bot, { seed });
  await withProgress((progress) => {
    while (game.frame < frames && !game.over) {
      game.update(bot(game));
      if (game.frame % FRAMES_PER_REPORT === 0)
        progress.update(() => `Frame ${game.frame}, score ${game.status.score}`);
    }
  });
  if (output !== undefined) writeWhole(output, machine.engine.formatReplay(game.toReplay()));
  if (output !== "-") report(options, statusReport(machine, game.status, game.settings));
}
