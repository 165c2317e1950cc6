import type { IndexedImage } from "./image.ts";

export async function writePng({ width, height, pixels, palette }: IndexedImage): Promise<Uint8Array> {
  const { encode } = await import("fast-png");
  return encode({ width, height, data: pixels, depth: 8, channels: 1, palette: palette.map((colour) => [...colour]) });
}
