// What follows the N of a Larger than Life or HROT rule.

import type { Tiling } from "./rule.ts";
import { badRule } from "./unbounded.ts";

const MAX_RANGE = 500;
const MAX_GAUSSIAN_RANGE = 50;

export interface RangeShape {
  /** How far the square of weights reaches from its centre. */
  readonly range: number;
  /** In reading order. */
  readonly weights: Int16Array;
  readonly tiling: Tiling;
  /** A factor for each state. Without them only live cells count. */
  readonly stateWeights?: readonly number[] | undefined;
}

type Shape = (dx: number, dy: number, range: number) => boolean;

const { abs } = Math;

/** Which cells of the square count as neighbours, by the character that follows N. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  M: () => true,
  N: (dx, dy, range) => abs(dx) + abs(dy) <= range,
  C: (dx, dy, range) => dx * dx + dy * dy <= range * range + range,
  "2": (dx, dy, range) => dx * dx + dy * dy <= range * range,
  B: (dx, dy) => (dx + dy) % 2 !== 0,
  D: (dx, dy) => (dx + dy) % 2 === 0,
  "+": (dx, dy) => dx === 0 || dy === 0,
  X: (dx, dy) => abs(dx) === abs(dy),
  "*": (dx, dy) => dx === 0 || dy === 0 || abs(dx) === abs(dy),
  "#": (dx, dy) => abs(dx) === 1 || abs(dy) === 1,
  H: (dx, dy, range) => abs(dx - dy) <= range,
  A: (dx, dy) => dx === 0 || dy === 0 || dx === dy,
  "3": (dx, dy) => (dx === 0 && dy < 0) || (dy === 0 && dx < 0) || (dx === dy && dx > 0),
  // For a triangle that points down. A row holds two triangles for each step of the range.
  L: (dx, dy, range) => 2 * abs(dy) <= range && abs(dx) <= (dy < 0 ? range + dy + 1 : range - dy),
};

const TILINGS: Readonly<Record<string, Tiling>> = { H: "hexagonal", A: "hexagonal", "3": "hexagonal", L: "triangular" };

/** Reads the upper-case text after N. The centre weighs nothing, except in NG and NW. `rule` is for messages. */
export function parseShape(text: string, range: number, states: number, rule: string): RangeShape {
  const most = text === "G" ? MAX_GAUSSIAN_RANGE : text === "L" ? MAX_RANGE / 2 : MAX_RANGE;
  if (range < 1 || range > most) throw badRule(rule, `the range must be from 1 to ${most}`);
  const shape = SHAPES[text];
  if (shape) {
    const reach = text === "L" ? 2 * range : range;
    return weighed(reach, TILINGS[text], (dx, dy) => Number((dx !== 0 || dy !== 0) && shape(dx, dy, reach)));
  }
  if (text === "G") return weighed(range, "square", (dx, dy) => (range + 1 - abs(dx)) * (range + 1 - abs(dy)));
  const [, kind, digits = "", factors, tiling = ""] = /^([@W])([\dA-F]*)(?:,([\dA-F]*))?([HL]?)$/.exec(text) ?? [];
  if (kind === "@" && factors === undefined) return weighed(range, TILINGS[tiling], listedCells(digits, range, rule));
  if (kind !== "W")
    throw badRule(
      rule,
      `N must be followed by one of ${Object.keys(SHAPES).join(" ")} G, or by @ or W and hexadecimal digits`,
    );
  if (factors !== undefined && factors.length !== states)
    throw badRule(rule, `it needs a weight for each of its ${states} states`);
  const stateWeights = factors === undefined ? undefined : Array.from(factors, (digit) => Number.parseInt(digit, 16));
  return { ...weighed(range, TILINGS[tiling], listedWeights(digits, range, rule)), stateWeights };
}

type Weigh = (dx: number, dy: number, place: number) => number;

export function weighed(range: number, tiling: Tiling | undefined, weigh: Weigh): RangeShape {
  const weights = new Int16Array((2 * range + 1) ** 2);
  for (let dy = -range, place = 0; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++, place++) weights[place] = weigh(dx, dy, place);
  }
  return { range, weights, tiling: tiling ?? "square" };
}

/** A bit for each cell but the centre, from the top bit of the first digit. */
function listedCells(digits: string, range: number, rule: string): Weigh {
  const centre = 2 * range * (range + 1);
  if (digits.length !== centre / 2) throw badRule(rule, `at this range, N@ takes ${centre / 2} hexadecimal digits`);
  return (_dx, _dy, place) => {
    const bit = place > centre ? place - 1 : place;
    return place === centre ? 0 : (Number.parseInt(digits.charAt(bit >> 2), 16) >> (3 - (bit & 3))) & 1;
  };
}

/** One or two digits for each cell, whose top bit is a minus sign. */
function listedWeights(digits: string, range: number, rule: string): Weigh {
  const cells = (2 * range + 1) ** 2;
  const width = digits.length / cells;
  if (width !== 1 && width !== 2)
    throw badRule(rule, `at this range, NW takes ${cells} or ${2 * cells} hexadecimal digits`);
  const sign = 16 ** width / 2;
  return (_dx, _dy, place) => {
    const value = Number.parseInt(digits.slice(width * place, width * (place + 1)), 16);
    return value < sign ? value : sign - value;
  };
}
