import type { Problem } from "../../core/errors.ts";
import { boundsOf, contains, gridBounds } from "../cells/bounds.ts";
import { type Cells, moved } from "../cells/cells.ts";
import { cropped } from "../cells/crop.ts";
import { populationOf } from "../cells/population.ts";
import { hasStateFrom, mapStates } from "../cells/transform.ts";
import { Pattern } from "../pattern.ts";
import type { Rule } from "../rules/rule.ts";
import { marksLiveCells } from "../rules/traits.ts";

/** The pattern under another rule, centred on its grid if need be. Any move, or loss of states or cells, is a warning. */
export function changeRule(pattern: Pattern, rule: Rule): { pattern: Pattern; warnings: readonly Problem[] } {
  const warnings: Problem[] = [];
  const kept = withinStates(pattern.cells, pattern.rule, rule, warnings);
  const cells = onGrid(towardGrid(kept, rule, warnings), rule, warnings);
  return { pattern: Pattern.of(cells, { ...pattern, rule }), warnings };
}

/** Golly lowers a state that is too high to the last one. A History or Super pattern keeps its live cells, the odd states. */
export function withinStates(
  cells: Cells,
  from: Rule | undefined,
  { name, states }: Pick<Rule, "name" | "states">,
  warnings: Problem[],
): Cells {
  if (!hasStateFrom(cells, states)) return cells;
  const dropsHistory = states === 2 && from && marksLiveCells(from);
  const fate = dropsHistory ? "only the live cells were kept" : `cells in higher ones were put in state ${states - 1}`;
  warnings.push({ code: "states-lost", message: `${name} has ${states} states, so ${fate}.` });
  return mapStates(cells, states, (state) => (dropsHistory ? state & 1 : Math.min(state, states - 1)));
}

function fitsGrid(cells: Cells, { grid }: Rule): boolean {
  const bounds = grid && boundsOf(cells);
  return !grid || !bounds || contains(gridBounds(grid), bounds);
}

/** Cells that do not fit a grid where they stand are centred on it. */
export function towardGrid(cells: Cells, rule: Rule, warnings: Problem[]): Cells {
  const bounds = !fitsGrid(cells, rule) && boundsOf(cells);
  if (!bounds) return cells;
  const shift = (first: bigint, last: bigint): bigint => -first - (last - first + 1n) / 2n;
  warnings.push({ code: "centred", message: `The pattern was moved to the centre of the grid of ${rule.name}.` });
  return moved(cells, shift(bounds.left, bounds.right), shift(bounds.top, bounds.bottom));
}

export function onGrid(cells: Cells, rule: Rule, warnings: Problem[]): Cells {
  if (!rule.grid || fitsGrid(cells, rule)) return cells;
  const kept = cropped(cells, gridBounds(rule.grid));
  const lost = populationOf(cells) - populationOf(kept);
  const subject = lost === 1n ? "1 cell was" : `${lost} cells were`;
  warnings.push({ code: "cells-lost", message: `${subject} dropped for lying off the grid of ${rule.name}.` });
  return kept;
}
