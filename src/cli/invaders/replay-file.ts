import { accessSync, closeSync, constants, openSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { formatReplay, type Game } from "../../invaders/index.ts";
import { UsageError } from "../failure.ts";
import { fileError, writeWhole } from "../files.ts";

/** Finds out before a game, and not after it, that its replay could not be saved. */
export function checkReplayPath(path: string): void {
  if (path === "-") return;
  if (extname(path).toLowerCase() !== ".replay") {
    throw new UsageError(
      `-o takes a file that ends in .replay, not "${path}". "invaders replay" makes pictures of one.`,
    );
  }
  try {
    accessSync(dirname(path), constants.W_OK);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isFile() || existing?.isDirectory()) closeSync(openSync(path, "r+"));
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

export function saveReplay(path: string, game: Game): void {
  writeWhole(path, formatReplay(game.toReplay()));
}
