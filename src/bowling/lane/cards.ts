// The score cards of one game, and who is up.
import { limitError, ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import { scoreGame } from "../score-game.ts";
import type { Ball } from "../scoring/ball.ts";
import type { Game } from "../scoring/game.ts";
import { RULES, type RulesName } from "../scoring/rules.ts";
import { checkName } from "./events.ts";

/** One line of the board: a bowler's game, or a team's in Baker play. */
export interface Card {
  readonly name: string;
  readonly team: string | null;
  /** Who still bowls on this card. It is empty once they have left. */
  readonly bowlers: readonly string[];
  /** Who bowled each frame that has been begun. */
  readonly frameBowlers: readonly string[];
  readonly game: Game;
}

const MOST_BOWLERS = 24;

export function newCard(name: string, team: string | null, bowlers: readonly string[], rules: RulesName): Card {
  return { name, team, bowlers, frameBowlers: [], game: scoreGame([], { rules }) };
}

/** A frame that is under way comes first; then whoever is furthest behind, so that a latecomer catches up. */
export function cardUp(cards: readonly Card[]): Card | undefined {
  const rank = (card: Card): number[] => {
    const { next, rules } = card.game;
    const turn = Math.floor(((next?.frame ?? 1) - 1) / RULES[rules].framesPerTurn);
    const placeInTeam = cards.filter(({ team }) => team === card.team).indexOf(card);
    return [next?.ball === 1 ? 1 : 0, turn, placeInTeam];
  };
  const compare = (a: Card, b: Card): number =>
    rank(a)
      .map((part, at) => part - (rank(b)[at] ?? 0))
      .find(Boolean) ?? 0;
  return cards.filter(({ game, bowlers }) => !game.finished && bowlers.length > 0).sort(compare)[0];
}

/** In Baker play the frames go round the bowlers in order, and whoever begins a frame bowls all of it. */
export function bowlerUp({ bowlers, frameBowlers, game }: Card): string {
  const index = (game.next?.frame ?? 1) - 1;
  const begunBy = frameBowlers[index];
  return begunBy !== undefined && bowlers.includes(begunBy) ? begunBy : (bowlers[index % bowlers.length] ?? "");
}

export function withBalls(card: Card, balls: readonly Ball[]): Card {
  const game = scoreGame(balls, card.game);
  return { ...card, game, frameBowlers: game.frames.map((_, frame) => card.frameBowlers[frame] ?? bowlerUp(card)) };
}

export function sameName(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && foldName(a) === foldName(b);
}

export function cardOf(name: string, cards: readonly Card[]): Card {
  const namesOn = (card: Card): string[] => [card.name, ...card.bowlers, ...card.frameBowlers];
  const card = cards.find((candidate) => namesOn(candidate).some((known) => sameName(known, name)));
  if (card) return card;
  const hint = didYouMean(name, new Set(cards.flatMap(namesOn)));
  throw new ParlourError("unknown-bowler", `${quote(name)} is not on this lane.${hint}`);
}

export function checkNewBowler(name: unknown, present: readonly string[]): string {
  const bowler = checkName(name);
  if (present.length >= MOST_BOWLERS) throw limitError("The lane", MOST_BOWLERS, "bowlers");
  if (!present.some((known) => sameName(known, bowler))) return bowler;
  throw new ParlourError(
    "duplicate-bowler",
    `${quote(bowler)} is on the lane already. Add an initial to tell two apart.`,
  );
}
