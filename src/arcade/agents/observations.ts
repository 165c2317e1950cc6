import type { GameTypes } from "../rules.ts";
import type { Raster, Training } from "./training.ts";

/** The array that holds each kind of observation. */
export interface Observations {
  state: Int16Array;
  grid: Uint8Array;
  pixels: Uint8Array;
  image: Uint8Array;
  rgb: Uint8Array;
}

/** A vector of numbers, a grid of tiles, the screen's pixels, those shrunk to 84 x 84 x 1, or those in three channels. */
export type ObservationKind = keyof Observations;

export const OBSERVATION_KINDS: readonly ObservationKind[] = ["state", "grid", "pixels", "image", "rgb"];

/** An observation's form, as Gymnasium's `Box` wants it. */
export interface ObservationSpace {
  readonly shape: readonly number[];
  readonly dtype: "int16" | "uint8";
  readonly low: number;
  readonly high: number;
}

export interface Observer<Field, Values> {
  readonly space: ObservationSpace;
  readonly length: number;
  allocate(count: number): Values;
  write(field: Field, values: Values): void;
}

/** The size that networks for Atari games are built for. */
const IMAGE_SIDE = 84;

/** @internal */
export function observerFor<T extends GameTypes, Kind extends ObservationKind>(
  { state, grid, pixels }: Training<T>,
  kind: Kind,
): Observer<T["field"], Observations[Kind]> {
  const observers: { readonly [Each in ObservationKind]: () => Observer<T["field"], Observations[Each]> } = {
    state: () => ({
      space: { shape: [state.length], dtype: "int16", low: state.low, high: state.high },
      length: state.length,
      allocate: (count) => new Int16Array(count * state.length),
      write: state.write,
    }),
    grid: () => byteObserver([grid.rows, grid.columns], grid.high, grid.write),
    pixels: () => byteObserver([pixels.rows, pixels.columns], pixels.high, pixels.write),
    image: () => byteObserver([IMAGE_SIDE, IMAGE_SIDE, 1], pixels.high, shrinker(pixels)),
    rgb: () => byteObserver([pixels.rows, pixels.columns, 3], pixels.high, colourer(pixels)),
  };
  return observers[kind]();
}

function byteObserver<Field>(
  shape: number[],
  high: number,
  write: Raster<Field>["write"],
): Observer<Field, Uint8Array> {
  const length = shape.reduce((product, side) => product * side);
  return {
    space: { shape, dtype: "uint8", low: 0, high },
    length,
    allocate: (count) => new Uint8Array(count * length),
    write,
  };
}

/** Each pixel of the image is the mean of the screen's pixels that fall in it, so even a shot leaves a mark. */
function shrinker<Field>(screen: Raster<Field>): Raster<Field>["write"] {
  const { rows, columns, high } = screen;
  const cellOf = Uint16Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return Math.floor((row * IMAGE_SIDE) / rows) * IMAGE_SIDE + Math.floor((column * IMAGE_SIDE) / columns);
  });
  const areas = new Uint8Array(IMAGE_SIDE * IMAGE_SIDE);
  for (const cell of cellOf) areas[cell] = (areas[cell] as number) + 1;
  const counts = new Uint8Array(areas.length);
  const eachLitPixel = scanner(screen);
  return (field, image) => {
    counts.fill(0);
    image.fill(0);
    eachLitPixel(field, (index) => {
      const cell = cellOf[index] as number;
      counts[cell] = (counts[cell] as number) + 1;
      image[cell] = (high * (counts[cell] as number)) / (areas[cell] as number);
    });
  };
}

function colourer<Field>(screen: Raster<Field>): Raster<Field>["write"] {
  const eachLitPixel = scanner(screen);
  return (field, rgb) => {
    rgb.fill(0);
    eachLitPixel(field, (index) => rgb.fill(screen.high, 3 * index, 3 * index + 3));
  };
}

/** Most of a screen is dark, so this skips it four pixels at a time. */
function scanner<Field>({
  rows,
  columns,
  write,
}: Raster<Field>): (field: Field, visit: (index: number) => void) => void {
  const pixels = new Uint8Array(rows * columns);
  const words = new Int32Array(pixels.buffer);
  return (field, visit) => {
    write(field, pixels);
    for (let word = 0; word < words.length; word++) {
      if (words[word] === 0) continue;
      for (let index = 4 * word; index < 4 * word + 4; index++) if (pixels[index] !== 0) visit(index);
    }
  };
}
