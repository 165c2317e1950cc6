import { ParlourError } from "../../core/errors.ts";
import { at } from "../lists.ts";
import { Names } from "../names.ts";
import type { Play, Rule } from "./rule.ts";

/** What a game is made of. */
export interface GameParts {
  readonly name?: string | undefined;
  readonly moves: readonly string[];
  readonly rules: readonly Rule[];
}

/** Moves and a list of rules. It knows nothing of players or rounds, and never changes. */
export class Game {
  readonly name: string;
  readonly moves: readonly string[];
  readonly rules: readonly Rule[];
  readonly #names: Names;

  constructor({ name = "game", moves, rules }: GameParts) {
    if (moves.length === 0) throw new ParlourError("no-moves", "A game needs at least one move.");
    this.#names = new Names(moves);
    this.name = name;
    this.moves = Object.freeze([...moves]);
    this.rules = Object.freeze([...rules]);
  }

  /** Whether some rule says that `a` beats `b`. A bare name stands for the move's first play. */
  beats(a: Play | string, b: Play | string): boolean {
    const [first, second] = [this.#play(a), this.#play(b)];
    return this.rules.some((rule) => rule.beats(first, second));
  }

  /** 1 if `a` wins the round and -1 if `b` does. It is a tie, 0, if both beat each other or neither does. */
  outcome(a: Play | string, b: Play | string): number {
    return Number(this.beats(a, b)) - Number(this.beats(b, a));
  }

  /** The chance that move `a` beats move `b`, or undefined if it rests on history or the rules do not say. */
  chance(a: string, b: string): number | undefined {
    const [first, second] = [this.move(a), this.move(b)];
    const chances = this.rules.map((rule) => chanceUnder(rule, first, second)).filter((chance) => chance !== 0);
    if (chances.includes(1)) return 1;
    // Two chance rules read the same draw, so their chances cannot be combined.
    return chances.length === 0 ? 0 : chances.length === 1 ? chances[0] : undefined;
  }

  /** The word for how move `a` beats move `b`. */
  verb(a: string, b: string): string {
    const [first, second] = [this.move(a), this.move(b)];
    return this.rules.map((rule) => rule.verb?.(first, second)).find(Boolean) ?? "beats";
  }

  /** The game's own spelling of a move. An unknown move is an error, with a suggestion. */
  move(name: string): string {
    return at(this.moves, this.#names.indexOf(name));
  }

  /** A new game, with these moves and rules as well. */
  extend({ name = this.name, moves = [], rules = [] }: Partial<GameParts>): Game {
    return new Game({ name, moves: [...this.moves, ...moves], rules: [...this.rules, ...rules] });
  }

  #play(play: Play | string): Play {
    if (typeof play === "string") return firstPlay(this.move(play));
    const move = this.move(play.move);
    return move === play.move ? play : { ...play, move };
  }
}

function firstPlay(move: string): Play {
  return {
    move,
    count: 1,
    get draw(): number {
      const message = `This result rests on chance. Pass "${move}" as a play, { move, count, draw }, or ask for its chance.`;
      throw new ParlourError("needs-a-draw", message, { moves: [move] });
    },
  };
}

/** A play that records whether a rule read its `count` or its `draw`. */
class WatchedPlay implements Play {
  readonly move: string;
  lookedInto = false;

  constructor(move: string) {
    this.move = move;
  }

  get count(): number {
    this.lookedInto = true;
    return 1;
  }

  get draw(): number {
    this.lookedInto = true;
    return 0;
  }
}

/** A rule that states no chance is taken as fixed only where it is seen to read nothing but the moves. */
function chanceUnder(rule: Rule, a: string, b: string): number | undefined {
  if (rule.chance && !rule.needsHistory) return checked(rule.chance(a, b), a, b);
  const [first, second] = [new WatchedPlay(a), new WatchedPlay(b)];
  const holds = rule.beats(first, second);
  return first.lookedInto || second.lookedInto ? undefined : Number(holds);
}

function checked(chance: number, a: string, b: string): number {
  if (chance >= 0 && chance <= 1) return chance;
  const message = `A rule gives ${a} a chance of ${chance} against ${b}. A chance is from 0 to 1.`;
  throw new ParlourError("bad-chance", message, { moves: [a, b] });
}
