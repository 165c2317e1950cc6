import { accessSync, closeSync, constants, openSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { UsageError } from "../failure.ts";
import { fileError } from "../files.ts";

/** Finds out before a game, and not after it, that its replay could not be saved. */
export function checkReplayPath(path: string, game: string): void {
  if (path === "-") return;
  if (extname(path).toLowerCase() !== ".replay") {
    throw new UsageError(
      `-o takes a file that ends in .replay, not "${path}". "${game} replay" makes pictures of one.`,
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
