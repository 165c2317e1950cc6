import type { Command } from "commander";
import type { GameTypes } from "../../arcade/rules.ts";
import { addExamples } from "../command.ts";
import { writeWhole } from "../files.ts";
import { seedOption, wholeNumber } from "../options.ts";
import { printProblems, printText } from "../report.ts";
import { runFullScreen } from "../terminal/full-screen.ts";
import { HighScoreFile, highScorePath } from "./high-score.ts";
import { Playing } from "./playing.ts";
import { checkReplayPath } from "./replay-file.ts";
import { addSettingFlags, type SettingFlags, settingsOf } from "./settings.ts";
import type { TerminalGame } from "./terminal-game.ts";

interface Options extends SettingFlags {
  readonly players?: number;
  readonly seed?: number;
  readonly output?: string;
}

export function define<T extends GameTypes>(command: Command, game: TerminalGame<T>): void {
  command.option("--players <n>", "1 (the default), or 2 who take turns", wholeNumber(1, 2));
  if (game.hasChance) command.addOption(seedOption("seed for every game (default: a new one each time)"));
  addSettingFlags(command, game)
    .option("-o, --output <file>", "save the last game as a .replay")
    .addHelpText("after", `\nKeys:${game.keys.help}`)
    .action((options: Options) => play(game, options));
  addExamples(command, `${game.id} play`, `${game.id} play --players 2 -o match.replay`);
}

async function play<T extends GameTypes>(game: TerminalGame<T>, options: Options): Promise<void> {
  const { output, players, seed } = options;
  if (output !== undefined) checkReplayPath(output, game.id);
  const highScores = new HighScoreFile(highScorePath(game.id));
  const playing = new Playing(game, { ...settingsOf(options), players, seed }, highScores);
  const save = (): void => {
    if (!playing.lastGame) return;
    highScores.offer(playing.lastGame);
    if (output !== undefined) writeWhole(output, game.engine.formatReplay(playing.lastGame.toReplay()));
  };
  // When the terminal's window is closed, the next write to it fails and ends the process on the spot.
  process.once("exit", save);
  await runFullScreen(playing);
  process.off("exit", save);
  save();

  if (playing.lastGame) printText(`Score ${playing.lastGame.status.scores.join(" to ")}, best ${highScores.best}.`);
  printProblems("warning", highScores.warnings);
}
