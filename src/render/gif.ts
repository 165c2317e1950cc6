import { limitError } from "../core/errors.ts";
import type { IndexedImage } from "./image.ts";

export interface GifOptions {
  /** How long each frame shows. GIF counts in tens of milliseconds, and browsers slow down anything under 20. */
  readonly frameMilliseconds?: number | undefined;
}

const LONGEST_SIDE = 65_535;

/** A GIF that loops. The frames, at least one, have one size. Each is packed as it comes, so they may share a buffer. */
export async function writeGif(
  frames: Iterable<IndexedImage> | AsyncIterable<IndexedImage>,
  { frameMilliseconds = 100 }: GifOptions = {},
): Promise<Uint8Array> {
  const { GIFEncoder } = await import("gifenc/dist/gifenc.esm.js");
  const encoder = GIFEncoder();
  let firstPalette: string | undefined;
  for await (const { width, height, pixels, palette } of frames) {
    if (Math.max(width, height) > LONGEST_SIDE) throw limitError("A side of the GIF", LONGEST_SIDE, "pixels");
    const ownPalette = String(palette) === firstPalette ? undefined : palette;
    firstPalette ??= String(palette);
    encoder.writeFrame(pixels, width, height, { palette: ownPalette, delay: Math.max(20, frameMilliseconds) });
  }
  encoder.finish();
  return encoder.bytes();
}
