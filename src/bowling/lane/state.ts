import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { BallDetail } from "../scoring/ball.ts";
import { bowlerUp, type Card, cardOf, cardUp, newCard, sameName, withBalls } from "./cards.ts";
import { correctedBalls } from "./correct.ts";
import type { Correction, LaneEvent } from "./events.ts";
import { afterJoining, afterLeaving, type CheckedSetup } from "./setup.ts";

export interface State {
  readonly cards: readonly Card[];
  readonly earlierGames: readonly (readonly Card[])[];
  /** Where undo leads. */
  readonly previous?: State | undefined;
}

export function nextState(state: State, event: LaneEvent, setup: CheckedSetup): State {
  const withCards = (cards: readonly Card[]): State => ({ ...state, cards, previous: state });
  switch (event.type) {
    case "ball":
      return withCards(afterBall(event, state.cards));
    case "foul":
      return withCards(afterBall({ ...event, foul: true }, state.cards));
    case "dead-ball":
      return state;
    case "correct":
      return afterCorrection(event, state);
    case "join":
      return withCards(afterJoining(event.bowler, event.team, state.cards, setup));
    case "leave":
      return withCards(afterLeaving(event.bowler, state.cards));
    case "new-game":
      return { ...withCards(freshCards(state.cards, setup)), earlierGames: [...state.earlierGames, state.cards] };
    case "undo":
      if (!state.previous) throw new ParlourError("nothing-to-undo", "There is nothing to undo.");
      return state.previous;
  }
}

function afterBall(ball: BallDetail & { readonly bowler?: string | undefined }, cards: readonly Card[]): Card[] {
  const card = cardUp(cards);
  if (!card) throw new ParlourError("game-over", "The game is over. Start a new one, or correct a ball.");
  if (ball.bowler !== undefined && !sameName(ball.bowler, bowlerUp(card))) {
    const message = `${quote(bowlerUp(card))} is up, not ${quote(ball.bowler)}. A ball out of turn is a dead ball.`;
    throw new ParlourError("out-of-turn", message);
  }
  return cards.with(cards.indexOf(card), withBalls(card, [...card.game.frames.flat(), ball]));
}

function afterCorrection(correction: Correction, state: State): State {
  const games = [...state.earlierGames, state.cards];
  const index = (correction.game ?? games.length) - 1;
  const cards = games[index];
  if (!cards) throw new ParlourError("no-such-ball", `The session has no game ${correction.game}.`);
  const card = cardOf(correction.bowler, cards);
  const corrected = withBalls(card, correctedBalls(card.game, correction));
  if (cards !== state.cards && card.game.finished && !corrected.game.finished) {
    throw new ParlourError(
      "frame-too-short",
      "That leaves an earlier game a ball short. Give the rest of the frame too.",
    );
  }
  const changed = cards.with(cards.indexOf(card), corrected);
  if (cards === state.cards) return { ...state, cards: changed, previous: state };
  return { ...state, earlierGames: state.earlierGames.with(index, changed), previous: state };
}

function freshCards(cards: readonly Card[], { rules, baker }: CheckedSetup): Card[] {
  if (cards.every(({ game }) => game.frames.length === 0)) {
    throw new ParlourError("game-not-begun", "This game has not begun, so there is no need for a new one.");
  }
  const staying = cards.filter(({ bowlers }) => baker || bowlers.length > 0);
  return staying.map(({ name, team, bowlers }) => newCard(name, team, bowlers, rules));
}
