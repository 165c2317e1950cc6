import { inRange } from "../arguments.ts";
import type { Cell, RuleSet } from "./rule-set.ts";

/** What a builder tells the world that it is making. */
export interface Site<Place> {
  fill(background: number): this;
  place(at: Place, state: number): this;
}

/** Makes the next world. It is told of each cell that might change, and puts the rule set's answer on the site. */
export class WorldBuilder<Place> {
  readonly #rules: RuleSet;
  readonly #site: Site<Place>;

  constructor(rules: RuleSet, site: Site<Place>) {
    this.#rules = rules;
    this.#site = site;
  }

  /** Decides empty space, where a cell and its neighbours are all alike. This comes first. */
  considerBackground(state: number, neighbours: readonly number[]): this {
    this.#site.fill(this.#nextState(state, neighbours));
    return this;
  }

  consider(at: Place, state: number, neighbours: readonly number[]): this {
    this.#site.place(at, this.#nextState(state, neighbours));
    return this;
  }

  #nextState(state: number, neighbours: readonly number[]): number {
    const cell = new UndecidedCell(state, neighbours);
    this.#rules.applyTo(cell);
    return cell.next;
  }
}

class UndecidedCell implements Cell {
  readonly state: number;
  readonly neighbours: readonly number[];
  next = 0;

  constructor(state: number, neighbours: readonly number[]) {
    this.state = state;
    this.neighbours = neighbours;
  }

  hasNeighbours(state: number, ...counts: readonly number[]): boolean {
    let count = 0;
    for (const neighbour of this.neighbours) if (neighbour === state) count++;
    return counts.includes(count);
  }

  become(state: number): this {
    this.next = inRange("A state", state, 0, 255);
    return this;
  }
}
