import type { Rule } from "../../rules/rule.ts";
import { cellsOf, type Frame } from "./frame.ts";

export interface Orientation {
  /** What is done to the original, as the turns of `Pattern.turned` or in plain words. */
  readonly name: string;
  readonly place: (x: number, y: number) => readonly [number, number];
}

const ON_SQUARES: readonly Orientation[] = [
  { name: "same", place: (x, y) => [x, y] },
  { name: "flip-x", place: (x, y) => [-x, y] },
  { name: "flip-y", place: (x, y) => [x, -y] },
  { name: "half-turn", place: (x, y) => [-x, -y] },
  { name: "flip-diagonal", place: (x, y) => [y, x] },
  { name: "clockwise", place: (x, y) => [-y, x] },
  { name: "anticlockwise", place: (x, y) => [y, -x] },
  { name: "flip-antidiagonal", place: (x, y) => [-y, -x] },
];

/** A hexagon's centre is at x - y / 2 across. A sixth of a turn takes east, (1, 0), to south-east, (1, 1). */
const ON_HEXAGONS: readonly Orientation[] = [0, 1, 2, 3, 4, 5].flatMap((sixths) => {
  const turn = (x: number, y: number, left = sixths): readonly [number, number] =>
    left === 0 ? [x, y] : turn(x - y, x, left - 1);
  const name = sixths === 0 ? "same" : `clockwise-${60 * sixths}`;
  return [
    { name, place: (x, y) => turn(x, y) },
    { name: sixths === 0 ? "flip-x" : `flip-x-${name}`, place: (x, y) => turn(y - x, y) },
  ];
});

/** A triangle that is turned over must land on one that points the other way. */
const ON_TRIANGLES: readonly Orientation[] = [
  ...ON_SQUARES.slice(0, 2),
  { name: "flip-y", place: (x, y) => [x, 1 - y] },
  { name: "half-turn", place: (x, y) => [-x, 1 - y] },
];

/** The turns and mirror images that take the rule's cells to cells, starting with none. The rule itself may be lopsided. */
export function orientationsUnder({ tiling }: Pick<Rule, "tiling">): readonly Orientation[] {
  return tiling === "triangular" ? ON_TRIANGLES : tiling === "hexagonal" ? ON_HEXAGONS : ON_SQUARES;
}

/** The cells one by one, and no longer in reading order. */
export function oriented(frame: Frame, { place }: Orientation): Frame {
  return cellsOf(frame).map((cell) => {
    const [x, y] = place(cell.x, cell.y);
    return { x, y, length: 1, state: cell.state };
  });
}
