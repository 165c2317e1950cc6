// The extended Wechsler string, which is the part of an apgcode after its prefix. The cells are cut into strips five
// rows high, and each column of a strip is one base-32 digit with the top cell as bit 0. "z" ends a strip, and "w",
// "x" and "y" stand for runs of empty columns. Each "_" starts the next bit of the cells' states.

/** Cells in any order and at any position. */
export interface CellColumns {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  readonly states: ArrayLike<number>;
}

export type Cell = readonly [x: number, y: number, state: number];

const STRIP_HEIGHT = 5;
const LONGEST_GAP = 39;
const SHORT_GAPS = ["", "0", "w", "x"];

/** The string of the cells as they lie, after `indent` empty columns. */
export function wechslerOf({ x, y, states }: CellColumns, indent = 0): string {
  const [columns, rows] = [fromLeast(x), fromLeast(y)];
  return encode(columns.map((column, index): Cell => [column + indent, rows[index] ?? 0, states[index] ?? 1])) || "0";
}

function fromLeast(coordinates: ArrayLike<number>): number[] {
  const all = Array.from(coordinates);
  const least = all.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return all.map((value) => value - least);
}

function encode(cells: Cell[]): string {
  cells.sort((a, b) => stripOf(a[1]) - stripOf(b[1]) || a[0] - b[0]);
  const usedBits = cells.reduce((bits, [, , state]) => bits | state, 0);
  const planes = Array.from({ length: 32 - Math.clz32(usedBits) }, (_, bit) => 1 << bit);
  return planes.map((plane) => encodePlane(cells.filter(([, , state]) => state & plane)) || "0").join("_");
}

function encodePlane(cells: readonly Cell[]): string {
  let text = "";
  let strip = 0;
  let column = 0;
  let digit = 0;
  for (const [index, [x, y]] of cells.entries()) {
    digit |= 1 << (y % STRIP_HEIGHT);
    const next = cells[index + 1];
    if (next?.[0] === x && stripOf(next[1]) === stripOf(y)) continue;
    if (stripOf(y) > strip) column = 0;
    text += "z".repeat(stripOf(y) - strip) + gap(x - column) + digit.toString(32);
    [strip, column, digit] = [stripOf(y), x + 1, 0];
  }
  return text;
}

function stripOf(y: number): number {
  return Math.floor(y / STRIP_HEIGHT);
}

function gap(columns: number): string {
  const rest = columns % LONGEST_GAP;
  return "yz".repeat((columns - rest) / LONGEST_GAP) + (SHORT_GAPS[rest] ?? `y${(rest - 4).toString(36)}`);
}

/** Whether a text is a well-formed string, in lower case, of at most ten planes. */
export function isWechsler(text: string): boolean {
  return /^[0-9a-z_]+$/.test(text) && text.split("_", 11).length <= 10 && !text.replace(/y[^_]/g, "").includes("y");
}

/** The cells of a well-formed string, in reading order. */
export function decodeWechsler(text: string): Cell[] {
  const cells = new Map<string, Cell>();
  for (const [bit, plane] of text.split("_").entries()) {
    for (const [x, y] of cellsOfPlane(plane)) {
      const key = `${x},${y}`;
      cells.set(key, [x, y, (cells.get(key)?.[2] ?? 0) | (1 << bit)]);
    }
  }
  return [...cells.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function* cellsOfPlane(plane: string): Generator<readonly [number, number]> {
  let x = 0;
  let top = 0;
  for (const [item] of plane.matchAll(/y?./g)) {
    if (item === "z") [x, top] = [0, top + STRIP_HEIGHT];
    else if (item.startsWith("y")) x += 4 + Number.parseInt(item.slice(1), 36);
    else if (SHORT_GAPS.includes(item)) x += SHORT_GAPS.indexOf(item);
    else {
      const digit = Number.parseInt(item, 32);
      for (let row = 0; row < STRIP_HEIGHT; row++) if (digit & (1 << row)) yield [x, top + row];
      x++;
    }
  }
}
