import type { Pattern } from "../../life/index.ts";
import { along, stateColours } from "./colours.ts";
import type { Framing } from "./framing.ts";

/** Anything that has cells to show: a `Pattern`, or a `Universe` as it is now. */
export type Scene = Pick<Pattern, "rule" | "viewport">;

/** A byte for each dot in reading order, which indexes colours given as 0xRRGGBB. 0 is empty space. */
export interface Dots {
  readonly dots: Uint8Array;
  readonly colours: readonly number[];
}

/** A lone glider must still show where a dot stands for many cells. */
const FAINTEST = 0.4;
/** Below this share of live samples there is no texture to show, and shading would only hide the cells. */
const SPARSE = 0.005;

/** Where a dot pools several cells, two states show as their density, and more show as one of those that are there. */
export function dotsOf(scene: Scene, { left, top, width, height, scale, samplesPerDot: pool }: Framing): Dots {
  const colours = stateColours(scene.rule);
  const samples = scene.viewport({ left, top, width: width * pool, height: height * pool, scale });
  if (pool === 1) return { dots: samples, colours };

  const isShaded = scene.rule.states === 2;
  let live = 0;
  const dots = new Uint8Array(width * height);
  eachLiveSample(samples, (at) => {
    const y = Math.floor(at / (width * pool));
    const dot = Math.floor(y / pool) * width + Math.floor((at - y * width * pool) / pool);
    dots[dot] = isShaded ? (dots[dot] ?? 0) + 1 : dots[dot] || (samples[at] ?? 0);
    live++;
  });
  return {
    dots,
    colours: isShaded ? shades(colours, pool * pool, live < SPARSE * samples.length ? 1 : FAINTEST) : colours,
  };
}

/** Most of a wide view is empty, so it is passed over eight bytes at a time. */
function eachLiveSample(samples: Uint8Array, visit: (at: number) => void): void {
  const words = new Int32Array(samples.buffer, samples.byteOffset, samples.length >> 2);
  for (let start = 0; start < samples.length; start += 8) {
    if (words[start >> 2] === 0 && words[(start >> 2) + 1] === 0) continue;
    for (let at = start; at < start + 8; at++) if (samples[at]) visit(at);
  }
}

function shades(colours: readonly number[], most: number, faintest: number): number[] {
  const shareOf = (count: number): number => count && faintest + ((1 - faintest) * (count - 1)) / (most - 1);
  return Array.from({ length: most + 1 }, (_, count) => along(colours, shareOf(count)));
}
