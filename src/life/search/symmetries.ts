// apgsearch's symmetries. A soup is 256 bits laid out in rows, perhaps cut along the diagonal, and its images.
import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";

export type Place = readonly [x: number, y: number];
type Mapping = (x: number, y: number) => Place;

interface Symmetry {
  readonly width?: number;
  /** Between them, these make all the images. */
  readonly maps?: readonly Mapping[];
  /** The cells that a bit stands for, before their images are added. */
  readonly cut?: (x: number, y: number) => readonly Place[];
}

const diagonal: Mapping = (x, y) => [y, x];
const upperHalf = (x: number, y: number): Place[] => (x >= y ? [[x, y]] : []);
const halvesApart =
  (gap: number) =>
  (x: number, y: number): Place[] => [...upperHalf(x, y), ...(x <= y ? [[y, -x - gap] as const] : [])];

const SYMMETRIES: Readonly<Record<string, Symmetry>> = {
  C1: {},
  C2_1: { maps: [(x, y) => [-x, -y]] },
  C2_2: { maps: [(x, y) => [-x - 1, -y]] },
  C2_4: { maps: [(x, y) => [-x - 1, -y - 1]] },
  C4_1: { maps: [(x, y) => [y, -x]] },
  C4_4: { maps: [(x, y) => [y, -x - 1]] },
  "D2_+1": { maps: [(x, y) => [x, -y]] },
  "D2_+2": { maps: [(x, y) => [x, -y - 1]] },
  D2_x: { cut: upperHalf, maps: [diagonal] },
  "D4_+1": { maps: [(x, y) => [x, -y], (x, y) => [-x, y]] },
  "D4_+2": { maps: [(x, y) => [x, -y], (x, y) => [-x - 1, y]] },
  "D4_+4": { maps: [(x, y) => [x, -y - 1], (x, y) => [-x - 1, y]] },
  D4_x1: { cut: halvesApart(0), maps: [diagonal, (x, y) => [-y, -x]] },
  D4_x4: { cut: halvesApart(1), maps: [diagonal, (x, y) => [-y - 1, -x - 1]] },
  D8_1: { cut: upperHalf, maps: [diagonal, (x, y) => [x, -y]] },
  D8_4: { cut: upperHalf, maps: [diagonal, (x, y) => [x, -y - 1]] },
  "8x32": { width: 32 },
  "4x64": { width: 64 },
  "2x128": { width: 128 },
  "1x256": { width: 256 },
};

const BITS = 256;
const MOST_DOUBLINGS = 3;

/** The names of the twenty symmetries. Each `i` before one, up to three, doubles every cell into a block of four. */
export function soupSymmetries(): string[] {
  return Object.keys(SYMMETRIES);
}

/** The symmetry's name as apgsearch spells it. */
export function symmetryNamed(text: string): string {
  const [, doublings = "", base = ""] = /^(i*)(.*)$/s.exec(text.trim().toLowerCase()) ?? [];
  const name = soupSymmetries().find((known) => known.toLowerCase() === base);
  if (name && doublings.length <= MOST_DOUBLINGS) return doublings + name;
  const choices = `They are ${soupSymmetries().join(", ")}, each with up to ${MOST_DOUBLINGS} of i before it.`;
  const hint = name ? "" : didYouMean(text, soupSymmetries());
  throw new ParlourError("unknown-symmetry", `No symmetry is called ${quote(text)}.${hint} ${choices}`);
}

/** For each bit of a soup's hash, the cells that it brings to life. */
export function cellsOfBits(symmetry: string): Place[][] {
  const name = symmetry.replace(/^i+/, "");
  const { width = 16, maps = [], cut = (x, y) => [[x, y]] } = SYMMETRIES[name] as Symmetry;
  const scale = 2 ** (symmetry.length - name.length);
  return Array.from({ length: BITS }, (_, bit) => {
    const cells = new Map(cut(bit % width, Math.floor(bit / width)).map((cell) => [String(cell), cell]));
    for (const cell of cells.values()) for (const map of maps) cells.set(String(map(...cell)), map(...cell));
    return [...cells.values()].flatMap(([x, y]) =>
      Array.from(
        { length: scale ** 2 },
        (_, at): Place => [scale * x + (at % scale), scale * y + Math.floor(at / scale)],
      ),
    );
  });
}
