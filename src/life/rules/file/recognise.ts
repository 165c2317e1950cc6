import { HISTORY_STATES } from "../extensions.ts";
import { isAlive, maskOf, nextState, WALL } from "../lifecycle.ts";
import { BLOCKS, bitAt, CENTRE, tabulate } from "../neighbourhood.ts";
import type { Lifecycle, TableTransition, Transition } from "../transition.ts";
import type { RuleTree } from "./tree.ts";

/** A tree with more distinct paths than this is left as a tree. */
const MAX_PATHS = 200_000;

/** The tree as a table of verdicts, which runs far faster, if it is one in disguise. */
export function simplest(tree: RuleTree): Transition {
  const lifecycles: Lifecycle[] = ["decay"];
  if (tree.states === 4) lifecycles.push("wireworld");
  if (tree.states === HISTORY_STATES) lifecycles.push("history");
  const tables = lifecycles.map((lifecycle) => guessTable(tree, lifecycle));
  return tables.find((table) => table.verdicts[0] === 0 && agree(tree, table)) ?? tree.transition;
}

/** The only table that could match: the tree's answers where every cell is plainly dead or alive. */
function guessTable({ transition: { order, entries, root } }: RuleTree, lifecycle: Lifecycle): TableTransition {
  const bits = order.map(([dx, dy]) => bitAt(dx, dy));
  const waiting = (bit: number): number => (bit === CENTRE && lifecycle === "wireworld" ? 3 : 0);
  const verdicts = tabulate(
    (block) => bits.reduce((node, bit) => entries[node + (block & bit ? 1 : waiting(bit))] ?? 0, root) === 1,
  );
  return { kind: "table", lifecycle, verdicts, touching: bits.reduce((all, bit) => all | bit) & ~CENTRE };
}

/** Follows every path through the tree, taking together those that the table cannot tell apart. */
function agree(
  { states, transition: { order, entries, root } }: RuleTree,
  { lifecycle, verdicts }: TableTransition,
): boolean {
  const bits = order.map(([dx, dy]) => bitAt(dx, dy));
  const seen = new Set<number>();
  const holds = (node: number, level: number, block: number, centre: number, touchesWall: boolean): boolean => {
    const bit = bits[level];
    if (bit === undefined) {
      const beside = touchesWall ? maskOf(WALL) : 0;
      return node === nextState(lifecycle, { state: centre, states, isAliveNext: verdicts[block] === 1, beside });
    }
    const key = ((node * BLOCKS + block) * states + centre) * 2 + Number(touchesWall);
    if (seen.has(key)) return true;
    if (seen.add(key).size > MAX_PATHS) return false;
    for (let state = 0; state < states; state++) {
      const child = entries[node + state] ?? 0;
      const live = isAlive(lifecycle, state) ? block | bit : block;
      const isWall = lifecycle === "history" && state === WALL && bit !== CENTRE;
      if (!holds(child, level + 1, live, bit === CENTRE ? state : centre, touchesWall || isWall)) return false;
    }
    return true;
  };
  return holds(root, 0, 0, 0, false);
}
