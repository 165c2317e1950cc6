import type { Command } from "commander";
import { addExamples } from "../command.ts";
import { wholeNumber } from "../options.ts";
import { printProblems, printText } from "../report.ts";
import { runFullScreen } from "../terminal/full-screen.ts";
import { HighScoreFile } from "./high-score.ts";
import { checkReplayPath, saveReplay } from "./replay-file.ts";
import { addSettingFlags, type SettingFlags, settingsOf } from "./settings.ts";
import { Playing } from "./view/playing.ts";

interface Options extends SettingFlags {
  readonly players?: number;
  readonly output?: string;
}

const KEYS = `
Keys:
  Left, Right (or A, D)  move        Space (or Up, W)  fire
  P or Escape            pause       Q                 quit
  Down (or S)            stop, in a terminal that does not report key releases`;

export function define(command: Command): void {
  command.option("--players <n>", "1 (the default), or 2 who take turns", wholeNumber(1, 2));
  addSettingFlags(command).option("-o, --output <file>", "save the last game as a .replay").action(play);
  addExamples(command.addHelpText("after", KEYS), "invaders play", "invaders play --players 2 -o match.replay");
}

async function play(options: Options): Promise<void> {
  if (options.output !== undefined) checkReplayPath(options.output);
  const highScores = new HighScoreFile();
  const playing = new Playing({ ...settingsOf(options), players: options.players }, highScores);
  const save = (): void => {
    if (!playing.lastGame) return;
    highScores.offer(playing.lastGame);
    if (options.output !== undefined) saveReplay(options.output, playing.lastGame);
  };
  // When the terminal's window is closed, the next write to it fails and ends the process on the spot.
  process.once("exit", save);
  await runFullScreen(playing);
  process.off("exit", save);
  save();

  if (playing.lastGame) printText(`Score ${playing.lastGame.status.scores.join(" to ")}, best ${highScores.best}.`);
  printProblems("warning", highScores.warnings);
}
