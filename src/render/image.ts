/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** An index into the palette for each pixel, row by row from the top left. */
  readonly pixels: Uint8Array;
  /** Up to 256 colours. */
  readonly palette: readonly Colour[];
}
