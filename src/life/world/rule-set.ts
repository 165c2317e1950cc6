import { inRange } from "../arguments.ts";

/** A cell as a rule meets it. It is valid only during the call. */
export interface Cell {
  readonly state: number;
  /** The neighbours' states, in the order in which the coordinate gives them. */
  readonly neighbours: readonly number[];
  /** Whether the number of neighbours in a state is one of the counts. */
  hasNeighbours(state: number, ...counts: readonly number[]): boolean;
  /** Sets the next state, from 0 to 255. A cell that is told nothing dies, and one told twice obeys the last. */
  become(state: number): this;
}

/** Tells a cell what to become. */
export type CellRule = (cell: Cell) => void;

/** Rules that together say what happens to every cell, in any number of dimensions. */
export class RuleSet {
  readonly #rules: CellRule[] = [];

  static conway(): RuleSet {
    return RuleSet.lifeLike({ birth: [3], survival: [2, 3] });
  }

  /** A rule for live cells and a rule for dead ones, each by the number of live neighbours. */
  static lifeLike({ birth, survival }: { birth: readonly number[]; survival: readonly number[] }): RuleSet {
    return new RuleSet()
      .forState(1, (cell) => cell.become(cell.hasNeighbours(1, ...survival) ? 1 : 0))
      .forState(0, (cell) => cell.become(cell.hasNeighbours(1, ...birth) ? 1 : 0));
  }

  /** One of Wolfram's 256 rules for a line of cells. */
  static elementary(number: number): RuleSet {
    inRange("An elementary rule", number, 0, 255);
    return new RuleSet().forAll((cell) => {
      const [left = 0, right = 0] = cell.neighbours;
      cell.become((number >> (4 * left + 2 * cell.state + right)) & 1);
    });
  }

  forAll(rule: CellRule): this {
    this.#rules.push(rule);
    return this;
  }

  forState(state: number, rule: CellRule): this {
    inRange("A state", state, 0, 255);
    return this.forAll((cell) => {
      if (cell.state === state) rule(cell);
    });
  }

  applyTo(cell: Cell): this {
    for (const rule of this.#rules) rule(cell);
    return this;
  }
}
