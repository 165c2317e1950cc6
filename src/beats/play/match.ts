import { Random } from "../../core/random.ts";
import type { Game } from "../relation/game.ts";
import { Hand } from "../relation/hand.ts";

/** One throw of a match. */
export interface Round {
  readonly first: string;
  readonly second: string;
  /** 1 if the first player won, -1 if the second did, and 0 for a tie. */
  readonly outcome: number;
}

/** Two players' throws at a game. It makes the plays, so it is what counts uses and draws lots. */
export class Match {
  readonly #game: Game;
  readonly #hands: readonly [Hand, Hand];
  #score = { wins: 0, losses: 0, ties: 0 };

  constructor(game: Game, { seed = 0 }: { readonly seed?: number | undefined } = {}) {
    const random = Random.seeded(seed);
    this.#game = game;
    this.#hands = [new Hand(random.fork()), new Hand(random.fork())];
  }

  /** From the first player's side. */
  get score(): { readonly wins: number; readonly losses: number; readonly ties: number } {
    return this.#score;
  }

  /** An unknown move is an error, and plays neither. */
  play(firstMove: string, secondMove: string): Round {
    const [first, second] = [this.#game.move(firstMove), this.#game.move(secondMove)];
    const outcome = this.#game.outcome(this.#hands[0].play(first), this.#hands[1].play(second));
    const { wins, losses, ties } = this.#score;
    this.#score = {
      wins: wins + Number(outcome > 0),
      losses: losses + Number(outcome < 0),
      ties: ties + Number(!outcome),
    };
    return { first, second, outcome };
  }
}
