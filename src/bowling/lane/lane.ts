import { limitError } from "../../core/errors.ts";
import type { GameRecord } from "../game-record.ts";
import { formatGame } from "../notation/format.ts";
import type { NextBall } from "../scoring/referee.ts";
import type { RulesName } from "../scoring/rules.ts";
import { bowlerUp, type Card, cardUp } from "./cards.ts";
import { checkEvent, type LaneEvent, type PinsetterCommand } from "./events.ts";
import { commandsAfter } from "./pinsetter.ts";
import { checkSetup, firstCards, type LaneSetup } from "./setup.ts";
import { nextState, type State } from "./state.ts";

/** Who is up, and at what. */
export interface Turn extends NextBall {
  readonly bowler: string;
  readonly team: string | null;
}

/** What a display shows. */
export interface Board {
  /** Which game of the session this is, from 1. */
  readonly game: number;
  readonly cards: readonly Card[];
  readonly teams: readonly { readonly name: string; readonly total: number; readonly maxPossible: number }[];
}

interface Log {
  readonly event: LaneEvent;
  readonly length: number;
  readonly earlier: Log | undefined;
}

const MOST_EVENTS = 20_000;

/**
 * A lane controller. It never changes: `after(event)` gives the next lane, or throws and leaves this one as it was.
 * All that it knows follows from `setup` and `events`.
 */
export class Lane {
  readonly setup: LaneSetup & { readonly rules: RulesName };
  /** What the pinsetter must do now, in answer to the last event. */
  readonly commands: readonly PinsetterCommand[];
  readonly #state: State;
  readonly #log: Log | undefined;

  private constructor(setup: Lane["setup"], state: State, log: Log | undefined, commands: readonly PinsetterCommand[]) {
    this.setup = setup;
    this.commands = commands;
    this.#state = state;
    this.#log = log;
  }

  static start(setup: LaneSetup): Lane {
    const checked = checkSetup(setup);
    return new Lane(checked, { cards: firstCards(checked), earlierGames: [] }, undefined, [{ type: "new-rack" }]);
  }

  after(given: LaneEvent): Lane {
    const event = checkEvent(given);
    const log = { event, length: (this.#log?.length ?? 0) + 1, earlier: this.#log };
    if (log.length > MOST_EVENTS) throw limitError("The session", MOST_EVENTS, "events");
    const state = nextState(this.#state, event, this.setup);
    return new Lane(this.setup, state, log, commandsAfter(event, this.#state.cards, state.cards));
  }

  /** Null when the game is over, or everyone has left. */
  get turn(): Turn | null {
    const card = cardUp(this.#state.cards);
    return card?.game.next ? { bowler: bowlerUp(card), team: card.team, ...card.game.next } : null;
  }

  get board(): Board {
    return this.#boardOf(this.#state.cards, this.#state.earlierGames.length + 1);
  }

  /** The board of each game of the session. The last is `board`. */
  get boards(): Board[] {
    return [...this.#state.earlierGames, this.#state.cards].map((cards, index) => this.#boardOf(cards, index + 1));
  }

  #boardOf(cards: readonly Card[], number: number): Board {
    const teams = (this.setup.teams ?? []).map(({ name }) => {
      const own = cards.filter(({ team }) => team === name);
      const sum = (figure: (card: Card) => number): number => own.reduce((total, card) => total + figure(card), 0);
      const maxPossible = sum(({ game, bowlers }) => (bowlers.length > 0 ? game.maxPossible : game.total));
      return { name, total: sum(({ game }) => game.total), maxPossible };
    });
    return { game: number, cards, teams };
  }

  get canUndo(): boolean {
    return this.#state.previous !== undefined;
  }

  get events(): LaneEvent[] {
    const events: LaneEvent[] = [];
    for (let log = this.#log; log; log = log.earlier) events.push(log.event);
    return events.reverse();
  }

  /** Every game of the session that has a ball in it, for statistics or export. */
  get records(): GameRecord[] {
    const { baker, date, rules } = this.setup;
    return [...this.#state.earlierGames, this.#state.cards].flatMap((cards, index) =>
      cards
        .filter(({ game }) => game.frames.length > 0)
        .map(({ name, team, frameBowlers, game }) => ({
          ...(baker ? { team: name, frameBowlers } : { bowler: name, team: team ?? undefined }),
          date,
          game: index + 1,
          rules,
          total: game.total,
          finished: game.finished,
          marks: formatGame(game),
        })),
    );
  }
}
