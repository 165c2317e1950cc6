import { readFileSync } from "node:fs";
import { createBot, Game } from "../index.ts";

export function playedGame(name, frames, settings = {}) {
  const game = new Game(settings);
  const bot = createBot(name, { seed: game.settings.seed });
  while (game.frame < frames && !game.over) game.update(bot(game));
  return game;
}

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
}
