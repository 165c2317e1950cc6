// How a bounded grid's edges join, as strips of cells and the places just off the grid where each is seen again.
import type { Grid } from "../rules/rule.ts";

/** Far enough along an endless side that the tile engine never gets there. */
export const ENDLESS = 2 ** 40;

/** A span of one coordinate, with its end left out. */
type Span = readonly [start: number, end: number];

/** One coordinate of the cell that stands for (x, y): `sign` times x or y, plus `offset`. */
interface Reading {
  readonly from: "x" | "y";
  readonly sign: 1 | -1;
  readonly offset: number;
}

/** Each cell in `columns` by `rows` is seen at the place that `x` and `y` give. The grid's corner is (0, 0). */
export interface Seam {
  readonly columns: Span;
  readonly rows: Span;
  readonly x: Reading;
  readonly y: Reading;
}

const SIDES = [-1, 0, 1] as const;

export function seamsOf(grid: Grid, thickness: number): Seam[] {
  if (grid.shape === "plane") return [];
  const sidesOf = (size: number): readonly number[] => (size === 0 ? [0] : SIDES);
  const rim = (side: number, size: number): Span => {
    if (side === 0) return size === 0 ? [-ENDLESS, ENDLESS] : [0, size];
    return side < 0 ? [-thickness, 0] : [size, size + thickness];
  };
  return sidesOf(grid.height).flatMap((down) =>
    sidesOf(grid.width).flatMap((across) => {
      if (across === 0 && down === 0) return [];
      const outside = { x: rim(across, grid.width), y: rim(down, grid.height) };
      const [x, y] = standIn(grid, across, down);
      return wrapped(x, outside[x.from], grid.width).flatMap(([columns, wrappedX]) =>
        wrapped(y, outside[y.from], grid.height).map(([rows, wrappedY]) => inverted(columns, rows, wrappedX, wrappedY)),
      );
    }),
  );
}

/** The cell that stands for one beyond the given sides, before its coordinates are wrapped onto the grid. */
function standIn(
  { shape, width, height, twist, shiftX, shiftY }: Grid,
  across: number,
  down: number,
): [Reading, Reading] {
  const plain = (from: "x" | "y", offset = 0): Reading => ({ from, sign: 1, offset });
  const reversed = (from: "x" | "y", last: number): Reading => ({ from, sign: -1, offset: last });
  if (shape === "torus") return [plain("x", shiftX * down), plain("y", shiftY * across)];
  if (shape === "klein") {
    return [
      twist === "horizontal" && down !== 0 ? reversed("x", width - 1 - shiftX) : plain("x"),
      twist === "vertical" && across !== 0 ? reversed("y", height - 1 - shiftY) : plain("y"),
    ];
  }
  if (across !== 0 && down !== 0) return [plain("x", -across), plain("y", -down)];
  if (shape === "sphere") return [plain("y", -down), plain("x", -across)];
  return down !== 0 ? [reversed("x", width - 1), plain("y")] : [plain("x"), reversed("y", height - 1)];
}

/** The spans of the grid that a reading covers, each with the reading that lands on it. */
function wrapped(reading: Reading, [start, end]: Span, size: number): [Span, Reading][] {
  if (size === 0) return [[[start, end], reading]];
  const first = reading.offset + (reading.sign > 0 ? start : 1 - end);
  const last = first + end - start;
  const pieces: [Span, Reading][] = [];
  for (let turn = Math.floor(first / size) * size; turn < last; turn += size) {
    pieces.push([
      [Math.max(0, first - turn), Math.min(size, last - turn)],
      { ...reading, offset: reading.offset - turn },
    ]);
  }
  return pieces;
}

function inverted(columns: Span, rows: Span, x: Reading, y: Reading): Seam {
  const undo = ({ sign, offset }: Reading, from: "x" | "y"): Reading => ({ from, sign, offset: -sign * offset });
  const swaps = x.from === "y";
  return { columns, rows, x: swaps ? undo(y, "y") : undo(x, "x"), y: swaps ? undo(x, "x") : undo(y, "y") };
}

/** The seams as assembly/tiles/seams.ts reads them, with the grid's corner at (left, top). */
export function packSeams(seams: readonly Seam[], left: number, top: number): BigInt64Array {
  const corner = { x: left, y: top };
  const row = ({ from, sign, offset }: Reading, origin: number): number[] => [
    from === "x" ? sign : 0,
    from === "y" ? sign : 0,
    origin + offset - sign * corner[from],
  ];
  const words = seams.flatMap(({ columns, rows, x, y }) => [
    ...[left + columns[0], top + rows[0], left + columns[1], top + rows[1]],
    ...row(x, left),
    ...row(y, top),
  ]);
  return BigInt64Array.from(words, BigInt);
}
