// A 3 x 3 block of cells is a 9-bit number, in reading order from the top bit.

export const NW = 256;
export const N = 128;
export const NE = 64;
export const W = 32;
export const CENTRE = 16;
export const E = 8;
export const SW = 4;
export const S = 2;
export const SE = 1;

export const BLOCKS = 512;
export const FULL_BLOCK = BLOCKS - 1;

export interface Neighbourhood {
  readonly suffix: "" | "V" | "H";
  readonly touching: number;
}

export const MOORE: Neighbourhood = { suffix: "", touching: NW | N | NE | W | E | SW | S | SE };
export const HEXAGONAL: Neighbourhood = { suffix: "H", touching: NW | N | W | E | S | SE };
export const VON_NEUMANN: Neighbourhood = { suffix: "V", touching: N | W | E | S };

/** A rule that reads only the 3 x 3 block, and only whether each cell of it is alive. */
export interface BlockRule {
  readonly neighbourhood: Neighbourhood;
  readonly verdicts: Uint8Array;
  readonly states: number;
  /** Whether it was written as a MAP. */
  readonly isMap?: boolean;
}

export function bitAt(dx: number, dy: number): number {
  return NW >> (3 * (dy + 1) + dx + 1);
}

export function tabulate(isAliveNext: (block: number) => boolean): Uint8Array {
  const verdicts = new Uint8Array(BLOCKS);
  for (let block = 0; block < BLOCKS; block++) verdicts[block] = isAliveNext(block) ? 1 : 0;
  return verdicts;
}
