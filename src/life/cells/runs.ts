import { limitError } from "../../core/errors.ts";
import { boundsOf, longerSide } from "./bounds.ts";
import type { Cells } from "./cells.ts";
import { framedAround } from "./reframe.ts";
import { LEAF_LEVEL, LEAF_SIDE, type NodeStore } from "./store.ts";

/** Offsets within a pattern of this width are exact as doubles. */
export const MAX_LISTED_SIDE = 2 ** 50;

export type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** The nodes that lie side by side at one height, from left to right. */
interface Strip {
  readonly nodes: number[];
  readonly lefts: number[];
}

/** Visits each longest run of one state other than 0, in reading order, relative to the corner of the cells' bounds. */
export function eachRun(cells: Cells, visit: RunVisitor): void {
  const bounds = boundsOf(cells);
  if (!bounds) return;
  if (longerSide(bounds) > MAX_LISTED_SIDE)
    throw limitError("The width of the cells to list", MAX_LISTED_SIDE, "cells");
  const { store, root, level: rootLevel, left, top } = framedAround(cells, bounds);

  const descend = (strip: Strip, level: number, y: number): void => {
    if (strip.nodes.length === 0) return;
    if (level === LEAF_LEVEL) {
      for (let row = 0; row < LEAF_SIDE; row++) visitRow(store, strip, row, y + row, visit);
      return;
    }
    const half = 2 ** (level - 1);
    descend(halfOf(store, strip, 0, half), level - 1, y);
    descend(halfOf(store, strip, 2, half), level - 1, y + half);
  };
  descend({ nodes: [root], lefts: [Number(left - bounds.left)] }, rootLevel, Number(top - bounds.top));
}

function halfOf(store: NodeStore, strip: Strip, firstQuadrant: number, half: number): Strip {
  const result: Strip = { nodes: [], lefts: [] };
  strip.nodes.forEach((node, index) => {
    for (let side = 0; side < 2; side++) {
      const child = store.child(node, firstQuadrant + side);
      if (child === 0) continue;
      result.nodes.push(child);
      result.lefts.push((strip.lefts[index] ?? 0) + side * half);
    }
  });
  return result;
}

function visitRow(store: NodeStore, { nodes, lefts }: Strip, row: number, y: number, visit: RunVisitor): void {
  let start = 0;
  let length = 0;
  let runState = 0;
  for (let index = 0; index < nodes.length; index++) {
    const leaf = nodes[index] ?? 0;
    for (let bits = store.occupied(leaf, row); bits !== 0; bits &= bits - 1) {
      const column = 31 - Math.clz32(bits & -bits);
      const x = (lefts[index] ?? 0) + column;
      const state = store.state(leaf, column, row);
      if (state !== runState || x !== start + length) {
        if (length > 0) visit(start, y, length, runState);
        start = x;
        length = 0;
        runState = state;
      }
      length++;
    }
  }
  if (length > 0) visit(start, y, length, runState);
}
