import { type Command, Option } from "commander";
import { BOT_NAMES, createBot, Game } from "../../invaders/index.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { jsonOption, seedOption, wholeNumber } from "../options.ts";
import { withProgress } from "../progress.ts";
import { report } from "../report.ts";
import { checkReplayPath, saveReplay } from "./replay-file.ts";
import { addSettingFlags, type SettingFlags, settingsOf } from "./settings.ts";
import { statusReport } from "./status.ts";

interface Options extends SettingFlags {
  readonly frames: number;
  readonly bot: string;
  readonly seed?: number;
  readonly players?: number;
  readonly output?: string;
  readonly json?: boolean;
}

const FRAMES_PER_REPORT = 1024;

export function define(command: Command): void {
  command
    .requiredOption("--frames <n>", "frames to play, unless the game ends first (a minute is 3573)", wholeNumber())
    .addOption(new Option("--bot <name>", "who plays").choices(BOT_NAMES).default("idle"))
    .addOption(seedOption("seed for the bot (default: 0)"))
    .option("--players <n>", "1 (the default) or 2; the bot plays both", wholeNumber(1, 2));
  addSettingFlags(command)
    .option("-o, --output <file>", "save the game as a .replay")
    .addOption(jsonOption())
    .action(run);
  addExamples(
    command,
    "invaders run --frames 496 --practice",
    "invaders run --frames 20000 --bot hunter -o hunt.replay",
  );
}

async function run(options: Options): Promise<void> {
  const { frames, output, seed, players } = options;
  if (output === "-" && options.json) throw new UsageError("--json and -o - would both write to standard output.");
  if (output !== undefined) checkReplayPath(output);
  const game = new Game({ ...settingsOf(options), players });
  const bot = createBot(options.bot, { seed });
  await withProgress((progress) => {
    while (game.frame < frames && !game.over) {
      game.update(bot(game));
      if (game.frame % FRAMES_PER_REPORT === 0)
        progress.update(() => `Frame ${game.frame}, score ${game.status.score}`);
    }
  });
  if (output !== undefined) saveReplay(output, game);
  if (output !== "-") report(options, statusReport(game.status, game.settings));
}
