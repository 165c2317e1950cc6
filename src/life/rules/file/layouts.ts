// The neighbourhoods and symmetries that a @TABLE can name.

import { quote } from "../../../core/text.ts";
import { badRuleFile, type Line } from "./sections.ts";

export type Offset = readonly [number, number];

const COMPASS = {
  C: [0, 0],
  N: [0, -1],
  NE: [1, -1],
  E: [1, 0],
  SE: [1, 1],
  S: [0, 1],
  SW: [-1, 1],
  W: [-1, 0],
  NW: [-1, -1],
} as const;

export function offsets(...points: (keyof typeof COMPASS)[]): Offset[] {
  return points.map((point) => COMPASS[point]);
}

export interface TableNeighbourhood {
  /** The input columns: the centre, then the neighbours in a ring. */
  readonly order: readonly Offset[];
  readonly symmetries: readonly string[];
}

const SQUARE = ["rotate4", "rotate4reflect", "reflect_horizontal", "reflect"];

function layoutNamed(name: string): TableNeighbourhood | undefined {
  switch (name.toLowerCase()) {
    case "vonneumann":
      return { order: offsets("C", "N", "E", "S", "W"), symmetries: SQUARE };
    case "moore":
      return {
        order: offsets("C", "N", "NE", "E", "SE", "S", "SW", "W", "NW"),
        symmetries: [...SQUARE, "rotate8", "rotate8reflect"],
      };
    case "hexagonal":
      return {
        order: offsets("C", "N", "E", "SE", "S", "W", "NW"),
        symmetries: ["rotate2", "rotate3", "rotate6", "rotate6reflect"],
      };
    case "onedimensional":
      return { order: offsets("C", "W", "E"), symmetries: ["reflect"] };
    default:
      return undefined;
  }
}

export function parseLayout(line: Line): TableNeighbourhood {
  const layout = layoutNamed(line.text);
  if (layout) return layout;
  const known = "vonNeumann, Moore, hexagonal or oneDimensional";
  throw badRuleFile(line, `The neighborhood must be ${known}, not ${quote(line.text)}.`);
}

/** Any order of the neighbours, or a list of orders, each giving the column that every cell of the layout reads. */
export type Symmetry = "permute" | readonly (readonly number[])[];

export function parseSymmetry(line: Line, { order, symmetries }: TableNeighbourhood): Symmetry {
  const name = line.text.toLowerCase();
  const known = ["none", "permute", ...symmetries];
  if (!known.includes(name)) {
    throw badRuleFile(line, `This neighborhood's symmetries are ${known.join(", ")}, not ${quote(line.text)}.`);
  }
  const ring = order.length - 1;
  // With two neighbours, to reflect is to take them in either order.
  if (name === "permute" || (name === "reflect" && ring === 2)) return "permute";
  const turns = Number(/\d/.exec(name)?.[0] ?? 1);
  const directions = name.includes("reflect") ? [1, -1] : [1];
  return directions.flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      order.map((_, cell) => (cell === 0 ? 0 : 1 + ((ring + (turn * ring) / turns + direction * (cell - 1)) % ring))),
    ),
  );
}
