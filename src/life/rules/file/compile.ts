// Turns a table into a tree. Each row's neighbours become a small diagram, and for each state of the centre those of its
// rows are joined in halves, the earlier winning. Neighbours' states that no row tells apart count as one meanwhile.

import { Diagram, OPEN } from "./diagram.ts";
import type { Symmetry } from "./layouts.ts";
import type { Row, StateSet, Table } from "./table.ts";
import type { RuleTree } from "./tree.ts";

export function compileTable({ states, order, symmetry, rows }: Table): RuleTree {
  const sets = new Set(rows.flatMap(({ inputs }) => inputs.slice(1)));
  const kinds = kindsOfState(states, sets);
  const asKinds = new Map([...sets].map((set) => [set, [...new Set(set.map((state) => kinds[state] ?? 0))]]));
  const diagram = new Diagram(Math.max(...kinds) + 1, order.length - 1);
  const matches = kinds.map(() => new Set<number>());
  for (const { inputs, output } of rows) {
    const [centre = [], ...neighbours] = inputs;
    const roots = diagramsOf(diagram, { inputs: neighbours.map((set) => asKinds.get(set) ?? []), output }, symmetry);
    diagram.spend(10 * centre.length * roots.length);
    for (const state of centre) for (const root of roots) matches[state]?.add(root);
  }
  const anything = order.slice(1).map(() => [...new Set(kinds)]);
  const roots = matches.map((found, state) => {
    const unchanged = chain(diagram, anything, state);
    return found.size === 0 ? unchanged : diagram.either(firstOf(diagram, [...found]), unchanged);
  });
  return { states, transition: { kind: "tree", order, ...diagram.extract(roots, kinds) } };
}

/** A number from 0 up for each state, the same for two states only if every set holds both or neither. */
function kindsOfState(states: number, sets: Iterable<StateSet>): number[] {
  const kinds = new Array<number>(states).fill(0);
  let fresh = 1;
  for (const set of sets) {
    const renamed = new Map<number, number>();
    for (const state of set) {
      const kind = kinds[state] ?? 0;
      if (!renamed.has(kind)) renamed.set(kind, fresh++);
      kinds[state] = renamed.get(kind) ?? 0;
    }
  }
  const used = [...new Set(kinds)];
  return kinds.map((kind) => used.indexOf(kind));
}

function firstOf(diagram: Diagram, roots: readonly number[], from = 0, to = roots.length): number {
  if (to - from === 1) return roots[from] ?? OPEN;
  const middle = (from + to) >> 1;
  return diagram.either(firstOf(diagram, roots, from, middle), firstOf(diagram, roots, middle, to));
}

/** For a row without its centre. */
function diagramsOf(diagram: Diagram, { inputs, output }: Row, symmetry: Symmetry): number[] {
  if (symmetry === "permute") return [inAnyOrder(diagram, inputs, output)];
  return symmetry.map((columns) =>
    chain(
      diagram,
      columns.slice(1).map((column) => inputs[column - 1] ?? []),
      output,
    ),
  );
}

function chain(diagram: Diagram, inputs: readonly StateSet[], output: number): number {
  return inputs.reduceRight((below, set, level) => branch(diagram, level, set, below), output);
}

function branch(diagram: Diagram, level: number, set: StateSet, below: number): number {
  const draft = diagram.draft(level);
  for (let at = 0; at < set.length; at++) draft[set[at] as number] = below;
  return diagram.node(draft);
}

/**
 * Matches the neighbours in any order without listing the orders. A node stands for all the ways, each a mask of
 * columns, in which the neighbours so far can have been given a column each.
 */
function inAnyOrder(diagram: Diagram, columns: readonly StateSet[], output: number): number {
  const keys = columns.map((set) => set.toSorted().join());
  // Of columns that are alike, only the first free one is tried.
  const earlierTwins = keys.map((key, column) => maskOf(keys, (other, at) => at < column && other === key));
  const fitting = Array.from({ length: diagram.states }, (_, state) => maskOf(columns, (set) => set.includes(state)));
  const kinds = [...new Set(fitting)];
  const known = new Map<string, number>();

  const taking = (ways: readonly number[], fits: number): number[] => {
    diagram.spend(100 + 10 * ways.length);
    const next = new Set<number>();
    for (const taken of ways) {
      earlierTwins.forEach((twins, column) => {
        if (fits & ~taken & (1 << column) && (taken & twins) === twins) next.add(taken | (1 << column));
      });
    }
    return [...next].sort((a, b) => a - b);
  };

  const nodeFor = (ways: readonly number[], level: number): number => {
    if (ways.length === 0) return OPEN;
    if (level === diagram.levels) return output;
    const key = String.fromCharCode(...ways);
    let node = known.get(key);
    if (node === undefined) {
      const children = kinds.map((fits) => nodeFor(taking(ways, fits), level + 1));
      const draft = diagram.draft(level);
      for (let state = 0; state < draft.length; state++)
        draft[state] = children[kinds.indexOf(fitting[state] ?? 0)] ?? OPEN;
      node = diagram.node(draft);
      known.set(key, node);
    }
    return node;
  };

  return nodeFor([0], 0);
}

function maskOf<Item>(items: readonly Item[], isIn: (item: Item, at: number) => boolean): number {
  return items.reduce((mask, item, at) => (isIn(item, at) ? mask | (1 << at) : mask), 0);
}
