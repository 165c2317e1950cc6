import { followGame } from "./notation/parse.ts";
import type { Ball } from "./scoring/ball.ts";
import { type Game, gameOf } from "./scoring/game.ts";
import { refereeAfter } from "./scoring/referee.ts";
import { type RulesOption, rulesNamed } from "./scoring/rules.ts";

/** Scores a list of balls, or text in marks (`X 7/ 9-`) or counts (`10 7 3 9 0`). An impossible ball throws. */
export function scoreGame(game: string | readonly Ball[], options: RulesOption = {}): Game {
  const rules = rulesNamed(options.rules);
  return gameOf(typeof game === "string" ? followGame(game, rules) : refereeAfter(game, rules));
}
