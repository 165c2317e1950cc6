import { Random } from "../../core/random.ts";
import { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";

/** A square around the origin, in which each cell is alive with chance 1/2. */
export function soup(side: number, rule = "B3/S23"): Pattern {
  const random = Random.seeded(side);
  const cells = Array.from({ length: side * side }, (_, at): [number, number] => [
    (at % side) - side / 2,
    Math.floor(at / side) - side / 2,
  ]);
  return Pattern.empty(parseRule(rule)).withCells(cells.filter(() => random.below(2)));
}
