import type { TreeTransition } from "../transition.ts";
import { MAX_STATES } from "../unbounded.ts";
import { offsets } from "./layouts.ts";
import { badRuleFile, type Line, type Section, splitSettings, wholeNumber } from "./sections.ts";

export interface RuleTree {
  readonly states: number;
  readonly transition: TreeTransition;
}

/** Reads a @TREE: a line for each node, giving its depth and then its entries, with the root last. */
export function parseTree(section: Section): RuleTree {
  const { setting, body } = splitSettings(section, ["num_states", "num_neighbors", "num_nodes"]);
  const [statesLine, nodesLine] = [setting("num_states"), setting("num_nodes")];
  const states = wholeNumber(statesLine.text, 2, MAX_STATES, "num_states", statesLine);
  const order = orderOf(setting("num_neighbors"));
  if (Number(nodesLine.text) !== body.length) {
    throw badRuleFile(nodesLine, `num_nodes must be the number of nodes that follow, which is ${body.length}.`);
  }
  const depths: number[] = [];
  const entries: number[] = [];
  for (const line of body) {
    const [first = "", ...words] = line.text.split(/\s+/, states + 2);
    if (words.length !== states) throw badRuleFile(line, `A node needs its depth and then ${states} entries.`);
    const depth = wholeNumber(first, 1, order.length, "A depth", line);
    for (const word of words) {
      entries.push(
        depth === 1 ? wholeNumber(word, 0, states - 1, "A state", line) : states * child(word, depth, depths, line),
      );
    }
    depths.push(depth);
  }
  if (depths.at(-1) !== order.length) {
    throw badRuleFile(body.at(-1) ?? section, `The last node is the root, and must have depth ${order.length}.`);
  }
  return {
    states,
    transition: { kind: "tree", order, entries: new Uint32Array(entries), root: entries.length - states },
  };
}

function orderOf(line: Line): TreeTransition["order"] {
  if (line.text === "4") return offsets("N", "W", "E", "S", "C");
  if (line.text === "8") return offsets("NW", "NE", "SW", "SE", "N", "W", "E", "S", "C");
  throw badRuleFile(line, "num_neighbors must be 4 or 8.");
}

function child(word: string, depth: number, depths: readonly number[], line: Line): number {
  const node = Number(word);
  if (depths[node] === depth - 1) return node;
  throw badRuleFile(line, `Each entry here must be the number of an earlier node of depth ${depth - 1}.`);
}
