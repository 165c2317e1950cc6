import { limitError, ParlourError, type Remedy } from "../../core/errors.ts";
import { LIMITS } from "../limits.ts";
import { at, tabulate } from "../lists.ts";
import { Names } from "../names.ts";

/** Settings for `balancedRules`. */
export interface BalancedOptions {
  /** With an even number of moves, let each tie with one other. */
  readonly ties?: boolean | undefined;
}

/** The text of a rules file for a balanced game with these moves, or with this many. */
export function balancedRules(moves: number | readonly string[], { ties = false }: BalancedOptions = {}): string {
  const size = typeof moves === "number" ? moves : moves.length;
  if (size > LIMITS.moves) throw limitError("The game", LIMITS.moves, "moves");
  if (!Number.isInteger(size) || size < 3) {
    throw impossible(`A balanced game needs at least 3 moves, not ${size}: with fewer, one is best or none ever wins.`);
  }
  if (size % 2 === 0 && !ties) {
    const cause = `each move meets ${size - 1} others, an odd number, so it cannot beat as many as it loses to`;
    throw impossible(
      `No game of ${size} moves is balanced if every pair has a winner: ${cause}. Use ${size - 1} or ${size + 1} moves.`,
      [{ option: "ties", when: "to allow ties" }],
    );
  }
  const names = new Names(typeof moves === "number" ? tabulate(size, (index) => `m${index + 1}`) : moves).list.map(
    quoted,
  );
  const victims = (size - 1) >> 1;
  const rules = names.map((name, index) => {
    const beaten = tabulate(victims, (step) => at(names, (index + step + 1) % size));
    return `${name} beats ${beaten.join(", ")}`;
  });
  const note = `# Each move beats ${victims}, loses to ${victims}${size % 2 === 0 ? " and ties with 1" : ""}.`;
  return `${[note, `moves: ${names.join(", ")}`, ...rules].join("\n")}\n`;
}

function impossible(message: string, remedies?: readonly Remedy[]): ParlourError {
  return new ParlourError("no-balanced-game", message, { remedies });
}

function quoted(name: string): string {
  return /^[\p{L}\p{N}_]+$/u.test(name) && !/^(and|beats?|all|everything|anything)$/i.test(name)
    ? name
    : `"${name.replaceAll('"', "'")}"`;
}
