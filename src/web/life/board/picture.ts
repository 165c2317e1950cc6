import type { Colour } from "../../../render/image.ts";
import type { Size, Window } from "./camera.ts";
import type { BoardColours } from "./colours.ts";
import type { Scene } from "./paint.ts";

/** A state for each block of a window. */
export interface Blocks {
  readonly window: Window;
  readonly states: Uint8Array;
  readonly floatingStates?: Uint8Array | undefined;
}

export interface Layer {
  readonly states: Uint8Array;
  readonly palette: readonly Colour[];
}

export function pictureOf(
  { window, states, floatingStates }: Blocks,
  colours: BoardColours,
  image: HTMLCanvasElement,
): Scene["picture"] {
  const layers = [{ states, palette: colours.states }];
  if (floatingStates) layers.push({ states: floatingStates, palette: colours.floatingStates });
  drawLayers(image, window, layers);
  return { window, image, layers };
}

/** Sizes a canvas and gives it a pixel for each state. State 0 is left clear. */
export function drawLayers(canvas: HTMLCanvasElement, { width, height }: Size, layers: readonly Layer[]): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (const { states, palette } of layers) {
    const words = new Uint32Array(Uint8Array.from(palette.flatMap((colour) => [...colour, 255])).buffer);
    for (let index = 0; index < states.length; index++) {
      const state = states[index];
      if (state) pixels[index] = words[state] ?? 0;
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
