import type { DecodedPng } from "fast-png";
import { limitError, ParlourError } from "../../core/errors.ts";
import { CellsBuilder } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import { populationOf } from "../cells/population.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import type { Reading } from "./reading.ts";

/** Where the header gives the width and then the height, the bits of a sample, and whether it is interlaced. */
const [SIZE_AT, DEPTH_AT, INTERLACE_AT] = [16, 24, 28];

export function isPng(bytes: Uint8Array): boolean {
  return [0x89, 0x50, 0x4e, 0x47].every((byte, at) => bytes[at] === byte);
}

/** A cell for each pixel. As in Golly, it is alive unless it is white or wholly transparent. */
export async function readPng(bytes: Uint8Array, reading: Reading): Promise<Cells> {
  const picture = await decoded(bytes);
  const { width, height } = picture;
  const isAlive = livenessIn(picture);
  const builder = new CellsBuilder(2);
  for (let y = 0; y < height; y++) {
    for (let left = 0; left < width; left += 16) {
      let bits = 0;
      for (let x = Math.min(width, left + 16) - 1; x >= left; x--) bits = 2 * bits + Number(isAlive(x, y));
      builder.word(left / 16, y, bits, 1);
    }
  }
  const cells = builder.build();
  if (populationOf(cells) === BigInt(width * height)) {
    const message = "The picture has no white or transparent pixel, so every one became a live cell.";
    reading.warnings.push({ code: "all-alive", message });
  }
  return cells;
}

async function decoded(bytes: Uint8Array): Promise<DecodedPng> {
  const { decode } = await import("./png-decoder.ts");
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const pixels = bytes.length < SIZE_AT + 8 ? 0 : header.getUint32(SIZE_AT) * header.getUint32(SIZE_AT + 4);
  if (pixels > PATTERN_LIMITS.picturePixels) throw limitError("The picture", PATTERN_LIMITS.picturePixels, "pixels");
  // fast-png would take each of these samples for a byte.
  if (bytes[INTERLACE_AT] && (bytes[DEPTH_AT] ?? 8) < 8) {
    throw new ParlourError(
      "bad-picture",
      "An interlaced PNG needs 8 bits a pixel or more. Save it without interlacing.",
    );
  }
  try {
    return decode(bytes, { checkCrc: true });
  } catch {
    throw new ParlourError("bad-picture", "The PNG is damaged or cut short.");
  }
}

function livenessIn({
  width,
  data,
  depth,
  channels,
  palette,
  transparency,
}: DecodedPng): (x: number, y: number) => boolean {
  const white = 2 ** depth - 1;
  // Samples of less than a byte are packed from the top bit, and each row starts a new byte.
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth < 8
      ? ((data[y * rowBytes + ((x * depth) >> 3)] ?? 0) >> (8 - depth - ((x * depth) & 7))) & white
      : (data[(y * width + x) * channels + channel] ?? 0);
  if (palette && channels === 1) {
    const alive = palette.map(
      ([red, green, blue, alpha]) => alpha !== 0 && [red, green, blue].some((part) => part !== 255),
    );
    return (x, y) => alive[sample(x, y, 0)] ?? false;
  }
  const colours = channels < 3 ? 1 : 3;
  return (x, y) => {
    let [isWhite, isClear] = [true, transparency !== undefined];
    for (let channel = 0; channel < colours; channel++) {
      isWhite &&= sample(x, y, channel) === white;
      isClear &&= sample(x, y, channel) === transparency?.[channel];
    }
    return !isWhite && !isClear && (channels === colours || sample(x, y, colours) !== 0);
  };
}
