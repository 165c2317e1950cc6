import { ParlourError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import { at } from "../lists.ts";
import { Names } from "../names.ts";
import type { Game } from "../relation/game.ts";
import { Arena, type Strategy } from "./arena.ts";
import { champion } from "./champion/champion.ts";
import * as habits from "./habits.ts";
import * as learners from "./learners.ts";

/** A player for one match. */
export interface Bot {
  /** Its move for the coming throw. */
  choose(): string;
  /** Tells it what both players threw. */
  observe(own: string, other: string): void;
}

type Recipe = readonly [name: string, create: (arena: Arena, random: Random) => Strategy, description: string];

const RECIPES: readonly Recipe[] = [
  ["champion", champion, "Weighs many predictors, second-guesses them, and falls back on the equilibrium"],
  ["equilibrium", habits.equilibrium, "Plays the equilibrium, and so cannot be beaten in the long run"],
  ["random", habits.uniform, "Plays every move with the same chance"],
  ["historian", learners.historian, "Finds the longest repeat of the latest throws, and beats what came next"],
  ["markov", learners.markov, "Beats what you tend to play after the last throw"],
  ["frequency", learners.frequency, "Beats what you have played most"],
  ["gambler", learners.gambler, "Thinks that the move you have played least is due"],
  ["win-stay", habits.winStay, "Keeps a move that won, and otherwise changes"],
  ["counter", habits.counter, "Beats your last move"],
  ["copycat", habits.copycat, "Copies your last move"],
  ["restless", habits.restless, "Never repeats a move"],
  ["cycle", habits.cycle, "Goes through the moves in order"],
  ["biased", habits.biased, "Has a favourite move"],
  ["stubborn", habits.stubborn, "Plays one move for ever"],
];

/** The bots that `createBot` knows. */
export const BOTS: readonly { readonly name: string; readonly description: string }[] = RECIPES.map(
  ([name, , description]) => ({ name, description }),
);

/** A built-in bot for any game. The same seed gives the same play. */
export async function createBot(
  name: string,
  game: Game,
  options: { readonly seed?: number | undefined } = {},
): Promise<Bot> {
  return botMaker(name, game, await Arena.of(game))(options.seed ?? 0);
}

/** @internal */
export function botMaker(name: string, game: Game, arena: Arena): (seed: number) => Bot {
  const [, create] = RECIPES.find(([known]) => known === foldName(name)) ?? [];
  if (!create) {
    const known = BOTS.map((bot) => bot.name);
    const help = didYouMean(name, known) || ` Choose from ${known.join(", ")}.`;
    throw new ParlourError("unknown-bot", `There is no bot ${quote(name)}.${help}`);
  }
  const names = new Names(game.moves);
  return (seed) => {
    const strategy = create(arena, Random.seeded(seed));
    return {
      choose: () => at(game.moves, strategy.choose()),
      observe: (own, other) => strategy.observe(names.indexOf(own), names.indexOf(other)),
    };
  };
}
