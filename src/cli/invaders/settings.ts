import type { Command } from "commander";
import type { Settings } from "../../invaders/index.ts";
import { wholeNumber } from "../options.ts";

export type SettingFlags = Partial<Pick<Settings, "lives" | "practice" | "autoFire">>;

/** The switches that every way of playing has. */
export function addSettingFlags(command: Command): Command {
  return command
    .option("--lives <n>", "cannons to start with, from 3 (the default) to 6", wholeNumber(3, 6))
    .option("--practice", "the invaders hold their fire")
    .option("--auto-fire", "holding fire keeps firing");
}

export function settingsOf({ lives, practice, autoFire }: SettingFlags): SettingFlags {
  return { lives, practice, autoFire };
}
