// The memory of the soup kernel. This file is also plain TypeScript, so that the generated loops share its addresses.
//
// The field is a square of 8,192 cells a side, cut into strips 16 cells wide. A strip is a column of 16-bit rows, with
// bit 0 at the left, and a block is eight of those rows: one vector. Blocks are numbered down each strip in turn, and
// block b lies 16 * b bytes into each plane. The system gives memory only to the pages that a soup has reached.
//
// The odd generation is stored one cell up and to the left of where it is. A block then depends on four blocks of the
// generation before, where it would otherwise depend on nine.

export const SIDE = 8192;
export const STRIPS = SIDE >> 4;
/** The spare blocks keep neighbouring strips out of the same cache sets, and `PLANE_BYTES` does so for planes. */
export const STRIP_BLOCKS = (SIDE >> 3) + 9;
export const STRIP_BYTES = 16 * STRIP_BLOCKS;
const BLOCKS = STRIPS * STRIP_BLOCKS;
const PLANE_BYTES = 16 * BLOCKS + 2112;
const LIST_BYTES = 4 * BLOCKS + 320;

/** Holds the address of the end of `USED_LIST`. */
export const USED_END = 1024;

export const EVEN = 65536;
export const ODD = EVEN + PLANE_BYTES;
/** The cells at the start of a trial, and those that have been alive at any time in it. */
export const START = ODD + PLANE_BYTES;
export const ENVELOPE = START + PLANE_BYTES;

// Three sets of blocks, each as a list of their numbers and as a byte for every block. Two hold the blocks that are
// due on leaving an even and an odd generation. The third includes every block that has cells in either.
export const EVEN_LIST = ENVELOPE + PLANE_BYTES;
export const ODD_LIST = EVEN_LIST + LIST_BYTES;
export const USED_LIST = ODD_LIST + LIST_BYTES;
export const EVEN_FLAGS = USED_LIST + LIST_BYTES;
export const ODD_FLAGS = EVEN_FLAGS + BLOCKS + 320;
export const USED_FLAGS = ODD_FLAGS + BLOCKS + 320;

const AREA_BYTES = 1 << 21;
/** The population at every `STRIDE` generations. */
export const POPULATIONS = USED_FLAGS + BLOCKS;
/** The cells of the soup, and later of one group of the envelope, each as x + 65536 * y. */
export const MEMBERS = POPULATIONS + AREA_BYTES;
/** Each group's box and motion. */
export const TRACKS = MEMBERS + AREA_BYTES;
/** Each group's cells, as 16-bit words: the words in a row, the number of rows, and then the rows. */
export const SHAPES = TRACKS + AREA_BYTES;
export const MEMORY_BYTES = SHAPES + AREA_BYTES;

/** A multiple of the periods of all common objects. */
export const STRIDE = 12;
