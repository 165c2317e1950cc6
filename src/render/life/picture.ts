import type { Bounds, Pattern, Rule } from "../../life/index.ts";
import { type GifOptions, writeGif } from "../gif.ts";
import type { IndexedImage } from "../image.ts";
import { type Markup, markup } from "../markup.ts";
import { writePng } from "../png.ts";
import { along, channelsOf, cssColour } from "./colours.ts";
import { dotsOf, type Scene } from "./dots.ts";
import { type Framing, framingOf } from "./framing.ts";
import { dotsUnderPixels, LINE, tiledLayout, tiledOutlines } from "./tiled.ts";
import { svgProjection } from "./tiling.ts";

export interface PictureOptions {
  /** The most pixels that a side may have. */
  readonly size?: number | undefined;
}

export const PICTURE_SIZE = 1024;
export const ANIMATION_SIZE = 512;

/** From this many pixels a cell, lines part the cells. */
const RULED_FROM = 6;

export function patternPng(pattern: Pattern, { size = PICTURE_SIZE }: PictureOptions = {}): Promise<Uint8Array> {
  return writePng(painterOf(pattern.bounds, pattern.rule, size)(pattern));
}

/** A GIF of scenes, at least one, that all lie within `area`. Each is drawn as it comes. */
export function animationGif(
  scenes: Iterable<Scene> | AsyncIterable<Scene>,
  area: Bounds | null,
  { size = ANIMATION_SIZE, frameMilliseconds = 80 }: PictureOptions & GifOptions = {},
): Promise<Uint8Array> {
  async function* frames(): AsyncGenerator<IndexedImage> {
    let paint: Painter | undefined;
    for await (const scene of scenes) {
      paint ??= painterOf(area, scene.rule, size);
      yield paint(scene);
    }
  }
  return writeGif(frames(), { frameMilliseconds });
}

type Painter = (scene: Scene) => IndexedImage;

function painterOf(area: Bounds | null, rule: Rule, size: number): Painter {
  if (rule.tiling === "square") return (scene) => imageOf(scene, framingOf(area, rule, size));
  const layout = tiledLayout(framingOf(area, rule, size >> 1), rule, size);
  const under = dotsUnderPixels(layout);
  return (scene) => {
    const { dots, colours } = dotsOf(scene, layout.framing);
    const line = colours.length < 256 ? colours.length : 0;
    const pixels = new Uint8Array(under.length).map((_, pixel) =>
      under[pixel] === LINE ? line : (dots[under[pixel] ?? 0] ?? 0),
    );
    const palette = (line ? [...colours, lineColour(colours)] : colours).map(channelsOf);
    return { width: layout.width, height: layout.height, pixels, palette };
  };
}

function imageOf(scene: Scene, framing: Framing): IndexedImage {
  const { dots, colours } = dotsOf(scene, framing);
  const zoom = framing.pixelsPerDot;
  const line = zoom >= RULED_FROM && colours.length < 256 ? 1 : 0;
  const [width, height] = [framing.width * zoom, framing.height * zoom];
  if (zoom === 1) return { width, height, pixels: dots, palette: colours.map(channelsOf) };
  const pixels = new Uint8Array(width * height).fill(line * colours.length);
  for (let row = 0; row < framing.height; row++) {
    const start = row * zoom * width;
    for (let column = 0; column < framing.width; column++) {
      const dot = dots[row * framing.width + column] ?? 0;
      for (let x = 0; x < zoom - line; x++) pixels[start + column * zoom + x] = dot;
    }
    for (let y = 1; y < zoom - line; y++) pixels.copyWithin(start + y * width, start, start + width);
  }
  return { width, height, pixels, palette: (line ? [...colours, lineColour(colours)] : colours).map(channelsOf) };
}

function lineColour([empty = 0]: readonly number[]): number {
  return along([empty, 0x808080], 0.2);
}

export function patternSvg(pattern: Pattern, { size = PICTURE_SIZE }: PictureOptions = {}): string {
  if (pattern.rule.tiling !== "square") return tiledSvg(pattern, size);
  const framing = framingOf(pattern.bounds, pattern.rule, size);
  const { width, height, pixelsPerDot: zoom } = framing;
  const { dots, colours } = dotsOf(pattern, framing);
  const paths = [...outlines(dots, width)].map(
    ([index, outline]) => markup`<path fill="${cssColour(colours[index] ?? 0)}" d="${outline}"/>\n`,
  );
  return String(markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width * zoom}" height="${height * zoom}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" role="img">
${titleOf(pattern)}
<rect width="${width}" height="${height}" fill="${cssColour(colours[0] ?? 0)}"/>
${paths}${zoom >= RULED_FROM && rulings(framing, lineColour(colours))}</svg>
`);
}

function tiledSvg(pattern: Pattern, size: number): string {
  const layout = tiledLayout(framingOf(pattern.bounds, pattern.rule, size >> 1), pattern.rule, size);
  const { dots, colours } = dotsOf(pattern, layout.framing);
  const [x, y, width, height] = Object.values(layout.extent).map((length) => length.toFixed(2));
  const paths = [...tiledOutlines(dots, layout)].map(
    ([index, outline]) => markup`<path fill="${cssColour(colours[index] ?? 0)}" d="${outline}"/>\n`,
  );
  const lines =
    layout.isRuled &&
    markup` stroke="${cssColour(lineColour(colours))}" stroke-width="${(1 / layout.pixelsPerUnit).toFixed(3)}"`;
  return String(markup`<svg xmlns="http://www.w3.org/2000/svg" width="${layout.width}" height="${layout.height}" viewBox="${x} ${y} ${width} ${height}" role="img">
${titleOf(pattern)}
<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${cssColour(colours[0] ?? 0)}"/>
<g transform="${svgProjection(layout.tiling)}"${lines}>
${paths}</g>
</svg>
`);
}

function titleOf({ name = "A pattern", rule, generation }: Pattern): Markup {
  return markup`<title>${name} in ${rule.name}, generation ${generation}</title>`;
}

/** For each colour, path data with a rectangle for each run of dots. */
function outlines(dots: Uint8Array, width: number): Map<number, string> {
  const paths = new Map<number, string>();
  for (let start = 0, end = 1; start < dots.length; start = end++) {
    const index = dots[start];
    if (!index) continue;
    while (end % width !== 0 && dots[end] === index) end++;
    const run = `M${start % width} ${Math.floor(start / width)}h${end - start}v1h${start - end}z`;
    paths.set(index, (paths.get(index) ?? "") + run);
  }
  return paths;
}

function rulings({ width, height, pixelsPerDot }: Framing, colour: number): Markup {
  const uprights = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`);
  const levels = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`);
  const thickness = (1 / pixelsPerDot).toFixed(3);
  return markup`<path stroke="${cssColour(colour)}" stroke-width="${thickness}" d="${uprights}${levels}"/>\n`;
}
