import { Random } from "../../core/random.ts";
import { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";

/** A square around the origin, in which each cell is alive with chance 1/2. */
export function soup(side: number, rule = "B3/S23"): Pattern {
  const random = Random.seeded(side);
  const cells: [number, number][] = [];
  for (let at = 0; at < side * side; at++) {
    if (random.below(2)) cells.push([(at % side) - (side >> 1), Math.floor(at / side) - (side >> 1)]);
  }
  return Pattern.empty(parseRule(rule)).withCells(cells);
}
