/** What the pattern readers and writers refuse to go past. */
export const PATTERN_LIMITS = {
  /** The size of a file, before and after gunzip. */
  bytes: 2 ** 28,
  /** Files in a zip. Each may unpack to `bytes`. */
  zipEntries: 10_000,
  picturePixels: 2 ** 25,
  utf16Bytes: 2 ** 26,
  /** Lines of cells in plaintext or MCell. */
  cellLines: 4_000_000,
  commentLines: 100_000,
  /** The length of a line that is not cells. */
  lineBytes: 2 ** 22,
  /** The length of a position or a generation. */
  digits: 1000,
  macrocellNodes: 5_000_000,
  apgcodeLength: 100_000,
  /** Cells written as RLE or plaintext. */
  writtenCells: 50_000_000,
  /** Cells read from Life 1.06, or written as Life 1.05 or 1.06. */
  listedCells: 2_000_000,
} as const;
