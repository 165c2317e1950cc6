import { chooseBot } from "../../arcade/agents/bots.ts";
import type { Random } from "../../core/random.ts";
import { ACTION_COUNT, Action } from "../action.ts";
import type { Game } from "../game.ts";
import { hunter } from "./hunter.ts";

/** A player: it looks at a game and chooses the next action. */
export type Bot = (game: Game) => Action;

const BOTS: Readonly<Record<string, (random: Random) => Bot>> = {
  idle: () => () => Action.NOOP,
  random: (random) => () => random.below(ACTION_COUNT) as Action,
  hunter,
};

/** `idle` does nothing, `random` does anything, and `hunter` leads its targets, the most dangerous first. */
export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

/** A new bot. The same name and seed always play the same game. */
export function createBot(name: string, { seed }: { readonly seed?: number | undefined } = {}): Bot {
  return chooseBot(BOTS, name, seed);
}
