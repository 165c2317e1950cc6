import { limitError, ParlourError } from "../../core/errors.ts";
import { LIMITS } from "../limits.ts";
import { at } from "../lists.ts";
import type { Names } from "../names.ts";

interface Claim {
  readonly line: number;
  /** Undefined for a tie. */
  readonly winner: number | undefined;
}

/** What a rules file has said of each pair so far, kept to catch a line that says otherwise. */
export class FixedPairs {
  readonly #names: Names;
  readonly #claims = new Map<number, Claim>();
  #stated = 0;

  constructor(names: Names) {
    this.#names = names;
  }

  claim(first: number, second: number, tie: boolean, line: number): void {
    if (++this.#stated > LIMITS.statedPairs) throw limitError("The file", LIMITS.statedPairs, "pairs", { line });
    const moves = [at(this.#names.list, first), at(this.#names.list, second)];
    if (first === second && !tie) {
      throw new ParlourError("contradiction", `${moves[0]} cannot beat itself. Take it out of this rule.`, {
        line,
        moves,
      });
    }
    const key = Math.min(first, second) * LIMITS.moves + Math.max(first, second);
    const claim = { line, winner: tie ? undefined : first };
    const earlier = this.#claims.get(key) ?? claim;
    this.#claims.set(key, earlier);
    if (earlier.winner === claim.winner) return;
    const say = ({ winner }: Claim): string =>
      (winner === second ? moves.toReversed() : moves).join(winner === undefined ? " ties with " : " beats ");
    const [before, after] = earlier.line <= line ? [earlier, claim] : [claim, earlier];
    const message = `This says that ${say(after)}, but line ${before.line} says that ${say(before)}. Remove one.`;
    throw new ParlourError("contradiction", message, { line: after.line, moves });
  }
}
