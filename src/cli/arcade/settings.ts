import type { Command } from "commander";
import type { CommonSettings, GameTypes } from "../../arcade/rules.ts";
import { wholeNumber } from "../options.ts";
import type { TerminalGame } from "./terminal-game.ts";

export type SettingFlags = Partial<Pick<CommonSettings, "lives" | "practice" | "autoFire">>;

/** The switches that every way of playing has. */
export function addSettingFlags<T extends GameTypes>(command: Command, { lives, practice }: TerminalGame<T>): Command {
  return command
    .option("--lives <n>", lives.help, wholeNumber(3, lives.most))
    .option("--practice", practice)
    .option("--auto-fire", "holding fire keeps firing");
}

export function settingsOf({ lives, practice, autoFire }: SettingFlags): SettingFlags {
  return { lives, practice, autoFire };
}
