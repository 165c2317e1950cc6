import { decode } from "fast-png";
import { expect, test } from "vitest";
import { writeGif } from "./gif.ts";
import { writePng } from "./png.ts";

const palette = [
  [1, 2, 3],
  [250, 200, 100],
];
const image = { width: 3, height: 2, pixels: Uint8Array.of(0, 1, 0, 1, 1, 0), palette };
const count = (bytes, hex) => Buffer.from(bytes).toString("hex").split(hex).length - 1;

test("a PNG holds the pixels and the palette", async () => {
  expect(decode(await writePng(image))).toMatchObject({ width: 3, height: 2, data: image.pixels, palette });
});

test("a GIF loops, times each frame, and repeats a palette only when it changes", async () => {
  const gif = await writeGif([image, image, { ...image, palette: palette.toReversed() }], { frameMilliseconds: 70 });
  expect(Buffer.from(gif).toString("latin1")).toMatch(/^GIF89a.*NETSCAPE2\.0.*;$/s);
  expect([...gif.subarray(6, 10)]).toEqual([3, 0, 2, 0]);
  expect(count(gif, "21f904000700")).toBe(3);
  expect([count(gif, "010203fac864"), count(gif, "fac864010203")]).toEqual([1, 1]);
});

test("a side that GIF cannot state is refused", async () => {
  await expect(writeGif([{ ...image, width: 65_536 }])).rejects.toThrow("65,535 pixels");
});
