import type { Window } from "../board/camera.ts";
import { type Draft, edgeOf, startOf } from "./draft.ts";
import type { Frame, Status } from "./protocol.ts";
import type { Session } from "./session.ts";

const editions = new WeakMap<object, number>();
let lastEdition = 0;

function editionOf({ anchors, pattern }: Draft): number {
  const anchor = anchors.at(-1) ?? pattern;
  if (!editions.has(anchor)) editions.set(anchor, ++lastEdition);
  return editions.get(anchor) ?? 0;
}

export function statusOf({ draft, goal }: Session): Status {
  const { name, author, comments, rule } = draft.pattern;
  const { states, colours, stateNames, background, grid, tiling, downParity } = rule;
  return {
    edition: editionOf(draft),
    details: { name, author, comments },
    rule: { name: rule.name, states, colours, stateNames, background, grid, tiling, downParity },
    edge: edgeOf(draft.pattern),
    firstGeneration: startOf(draft).generation,
    goal,
    selection: draft.selection,
    pasteMode: draft.floating?.mode,
  };
}

export function frameOf({ cells, counted, draft, samples }: Session, window: Window): Frame {
  const { generation, population, bounds, background } = counted;
  return {
    window,
    states: cells.viewport(window),
    floatingStates: draft.floating?.cells.viewport(window),
    reading: { generation, population, bounds, background, samples },
  };
}
