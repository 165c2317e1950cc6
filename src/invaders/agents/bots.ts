import { ParlourError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { didYouMean } from "../../core/suggest.ts";
import { ACTION_COUNT, Action } from "../action.ts";
import type { Game } from "../game.ts";
import { show } from "../options.ts";
import { hunter } from "./hunter.ts";

/** A player: it looks at a game and chooses the next action. */
export type Bot = (game: Game) => Action;

const BOTS: Readonly<Record<string, (random: Random) => Bot>> = {
  idle: () => () => Action.NOOP,
  random: (random) => () => random.below(ACTION_COUNT) as Action,
  hunter,
};

/** `idle` does nothing, `random` does anything, and `hunter` dodges and leads its targets. */
export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

/** A new bot. The same name and seed always play the same game. */
export function createBot(name: string, { seed = 0 }: { readonly seed?: number | undefined } = {}): Bot {
  const create = Object.hasOwn(BOTS, name) ? BOTS[name] : undefined;
  if (create) return create(Random.seeded(seed));
  const advice = didYouMean(String(name), BOT_NAMES) || ` Choose from ${BOT_NAMES.join(", ")}.`;
  throw new ParlourError("unknown-bot", `There is no bot ${show(name)}.${advice}`);
}
