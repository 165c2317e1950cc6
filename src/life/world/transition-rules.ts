import { includes } from "../rules/counting.ts";
import { isAlive, maskOf, nextState, type StateMask } from "../rules/lifecycle.ts";
import { bitAt, MOORE } from "../rules/neighbourhood.ts";
import type { RangeTransition, TableTransition, Transition, TreeTransition } from "../rules/transition.ts";
import { type Cell, RuleSet } from "./rule-set.ts";

/** A parsed rule's transition, for cells whose neighbours are the square around them in reading order. */
export function rulesOf(transition: Transition, states: number): RuleSet {
  if (transition.kind === "tree") return new RuleSet().forAll((cell) => cell.become(descend(transition, cell)));
  const touching = transition.kind === "table" ? transition.touching : MOORE.touching;
  return new RuleSet().forAll((cell) => {
    const isAliveNext = transition.kind === "table" ? lookUp(transition, cell) : count(transition, cell);
    const beside = transition.lifecycle === "decay" ? 0 : statesBeside(cell, touching);
    cell.become(nextState(transition.lifecycle, { state: cell.state, states, isAliveNext, beside }));
  });
}

/** The state at a place in the square, counting in reading order with the centre included. */
function stateInSquare({ state, neighbours }: Cell, place: number): number {
  const centre = neighbours.length / 2;
  return place === centre ? state : (neighbours[place < centre ? place : place - 1] ?? 0);
}

function stateBeside(cell: Cell, dx: number, dy: number): number {
  const side = Math.sqrt(cell.neighbours.length + 1);
  return stateInSquare(cell, cell.neighbours.length / 2 + side * dy + dx);
}

function statesBeside(cell: Cell, touching: number): StateMask {
  let states = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (touching & bitAt(dx, dy)) states |= maskOf(stateBeside(cell, dx, dy));
  }
  return states;
}

function lookUp({ lifecycle, verdicts }: TableTransition, cell: Cell): boolean {
  let block = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++)
      if (isAlive(lifecycle, stateBeside(cell, dx, dy), cell.state)) block |= bitAt(dx, dy);
  }
  return verdicts[block] === 1;
}

function count({ lifecycle, weights, stateWeights, birth, survival }: RangeTransition, cell: Cell): boolean {
  let total = 0;
  for (let place = 0; place < weights.length; place++) {
    const state = stateInSquare(cell, place);
    total += (weights[place] ?? 0) * (stateWeights?.[state] ?? Number(isAlive(lifecycle, state)));
  }
  return includes(isAlive(lifecycle, cell.state) ? survival : birth, total);
}

function descend({ order, entries, root }: TreeTransition, cell: Cell): number {
  return order.reduce((node, [dx, dy]) => entries[node + stateBeside(cell, dx, dy)] ?? 0, root);
}
