// A series between two line-ups, by backward induction. It runs in floats to compare many line-ups, and in fractions for one.
import { at } from "../lists.ts";

/** Conquest retires the winner's deck. Last Hero Standing puts out the loser's, and the winner's stays. */
export type LineupFormat = "conquest" | "last-hero";

/** A kind of number. */
export interface Arithmetic<Value> {
  readonly zero: Value;
  readonly one: Value;
  /** `ifWon` with this chance, and otherwise `ifLost`. */
  mix(chance: Value, ifWon: Value, ifLost: Value): Value;
  compare(a: Value, b: Value): number;
  /** The value of a game to the player who picks the row and wants the most. */
  valueOf(matrix: readonly (readonly Value[])[]): Value;
}

/** The indices of decks, in rising order. */
export type Decks = readonly number[];

export class Series<Value> {
  readonly #arithmetic: Arithmetic<Value>;
  readonly #format: LineupFormat;
  readonly #rateOf: (ours: number, theirs: number) => Value;
  readonly #known = new Map<string, Value>();

  constructor(arithmetic: Arithmetic<Value>, format: LineupFormat, rateOf: (ours: number, theirs: number) => Value) {
    this.#arithmetic = arithmetic;
    this.#format = format;
    this.#rateOf = rateOf;
  }

  /** Our chance under best play, when each side first bans that many of the other's decks, blind. */
  value(ours: Decks, theirs: Decks, bans = 0): Value {
    return this.#remembered(`${ours} ${theirs} ${bans}`, () =>
      this.#arithmetic.valueOf(this.firstChoice(ours, theirs, bans)),
    );
  }

  /** Our chance after each pair of first choices: the decks that are banned, or with no bans the decks that are picked. */
  firstChoice(ours: Decks, theirs: Decks, bans: number): Value[][] {
    if (bans === 0) return ours.map((deck) => theirs.map((other) => this.#afterPicks(ours, theirs, deck, other)));
    return subsets(theirs, bans).map((ourBan) =>
      subsets(ours, bans).map((theirBan) => this.value(without(ours, ...theirBan), without(theirs, ...ourBan))),
    );
  }

  #afterPicks(ours: Decks, theirs: Decks, deck: number, other: number): Value {
    const { zero, one, mix, compare } = this.#arithmetic;
    const [ourRest, theirRest] = [without(ours, deck), without(theirs, other)];
    if (this.#format === "conquest") {
      return mix(
        this.#rateOf(deck, other),
        ourRest.length > 0 ? this.value(ourRest, theirs) : one,
        theirRest.length > 0 ? this.value(ours, theirRest) : zero,
      );
    }
    return this.#remembered(`${ours} ${theirs} ${deck} ${other}`, () => {
      // The loser picks knowing the winner's deck.
      const ifWon = theirRest.map((next) => this.#afterPicks(ours, theirRest, deck, next)).sort(compare)[0] ?? one;
      const ifLost =
        ourRest
          .map((next) => this.#afterPicks(ourRest, theirs, next, other))
          .sort(compare)
          .at(-1) ?? zero;
      return mix(this.#rateOf(deck, other), ifWon, ifLost);
    });
  }

  #remembered(key: string, work: () => Value): Value {
    const value = this.#known.get(key) ?? work();
    this.#known.set(key, value);
    return value;
  }
}

function without(decks: Decks, ...gone: number[]): Decks {
  return decks.filter((deck) => !gone.includes(deck));
}

export function subsets(decks: Decks, size: number): Decks[] {
  if (size === 0) return [[]];
  return decks.flatMap((_, place) =>
    subsets(decks.slice(place + 1), size - 1).map((rest) => [at(decks, place), ...rest]),
  );
}
