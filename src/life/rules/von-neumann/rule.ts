// Turns a successor into a tree. Asking it about all 32^5 neighbourhoods would take seconds, but a cell can tell only
// seven kinds of neighbour apart, so one state of each kind stands for the rest.

import { Diagram } from "../file/diagram.ts";
import { paletted, steadyRule, type UnboundedRule } from "../unbounded.ts";
import { ALONE, directionOf, isArrow, palette, SIDES, type Surroundings, withNeighbour } from "./states.ts";
import { hutton, type Successor } from "./successors.ts";

export function vonNeumannRule(name: string, states: number, successor: Successor): UnboundedRule {
  const order = [[0, 0] as const, ...SIDES];
  const diagram = new Diagram(states, SIDES.length);
  const all = Array.from({ length: states }, (_, state) => state);
  const standIns = SIDES.map((_, side) => {
    const kinds = all.map((state) => Object.values(withNeighbour(ALONE, side, state)).join());
    return kinds.map((kind) => kinds.indexOf(kind));
  });

  const nodeFor = (centre: number, side: number, around: Surroundings, front: number): number => {
    if (side === SIDES.length) return successor(centre, around, front);
    const isFront = successor === hutton && isArrow(centre) && directionOf(centre) === side;
    const draft = diagram.draft(side);
    (isFront ? all : (standIns[side] ?? all)).forEach((standIn, state) => {
      if (standIn < state) draft[state] = draft[standIn] ?? 0;
      else draft[state] = nodeFor(centre, side + 1, withNeighbour(around, side, state), isFront ? state : front);
    });
    return diagram.node(draft);
  };

  const roots = all.map((centre) => nodeFor(centre, 0, ALONE, 0));
  const rule = steadyRule(name, states, { kind: "tree", order, ...diagram.extract(roots, all) });
  return { ...rule, ...paletted(palette().slice(0, states)) };
}
