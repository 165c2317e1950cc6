import { readFileSync } from "node:fs";
import { createBot, Game } from "../index.ts";

export function playedGame(name, frames, { seed = 1, ...settings } = {}) {
  const game = new Game(settings);
  const bot = createBot(name, { seed });
  while (game.frame < frames && !game.over) game.update(bot(game));
  return game;
}

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
}

export function codeOf(work) {
  try {
    work();
  } catch (error) {
    return error.code ?? error;
  }
  return "no error";
}

/** Much faster than `toEqual` on large arrays. */
export function sameBytes(a, b) {
  return (
    Buffer.compare(
      Buffer.from(a.buffer, a.byteOffset, a.byteLength),
      Buffer.from(b.buffer, b.byteOffset, b.byteLength),
    ) === 0
  );
}
