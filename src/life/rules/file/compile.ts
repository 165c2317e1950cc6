// Turns a table into a tree. Each row becomes a small diagram, and these are joined in halves, the earlier winning.

import { Diagram, OPEN } from "./diagram.ts";
import type { Symmetry } from "./layouts.ts";
import type { Row, StateSet, Table } from "./table.ts";
import type { RuleTree } from "./tree.ts";

export function compileTable({ states, order, symmetry, rows }: Table): RuleTree {
  const diagram = new Diagram(states, order.length);
  const any = Array.from({ length: states }, (_, state) => state);
  const unchanged = any.map((state) => chain(diagram, [[state], ...order.slice(1).map(() => any)], state));
  const matches = rows.flatMap((row) => diagramsOf(diagram, row, symmetry));
  const root = firstOf(diagram, [...new Set(matches), firstOf(diagram, unchanged)]);
  return { states, transition: { kind: "tree", order, ...diagram.extract(root) } };
}

function firstOf(diagram: Diagram, roots: readonly number[], from = 0, to = roots.length): number {
  if (to - from === 1) return roots[from] ?? OPEN;
  const middle = (from + to) >> 1;
  return diagram.either(firstOf(diagram, roots, from, middle), firstOf(diagram, roots, middle, to));
}

function diagramsOf(diagram: Diagram, { inputs, output }: Row, symmetry: Symmetry): number[] {
  const [centre = [], ...neighbours] = inputs;
  if (symmetry === "permute") return [branch(diagram, 0, centre, inAnyOrder(diagram, neighbours, output))];
  return symmetry.map((columns) =>
    chain(
      diagram,
      columns.map((column) => inputs[column] ?? []),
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

  return nodeFor([0], 1);
}

function maskOf<Item>(items: readonly Item[], isIn: (item: Item, at: number) => boolean): number {
  return items.reduce((mask, item, at) => (isIn(item, at) ? mask | (1 << at) : mask), 0);
}
