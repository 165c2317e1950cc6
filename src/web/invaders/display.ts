import { type Drawable, SCREEN } from "../../invaders/index.ts";
import { PALETTE, pictureOf } from "../../render/invaders/picture.ts";

/** A whole number of device pixels to a pixel is sharpest, and worth giving up this much of the size for. */
const LEAST_SHARE_FOR_WHOLE_SCALE = 0.8;

/** The game's screen on a canvas, with every pixel the same size. */
export class PixelDisplay {
  readonly #canvas: HTMLCanvasElement;
  readonly #native = document.createElement("canvas");
  readonly #image = new ImageData(SCREEN.width, SCREEN.height);
  readonly #colours = new Uint32Array(Uint8Array.from(PALETTE.flatMap((colour) => [...colour, 255])).buffer);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#native.width = SCREEN.width;
    this.#native.height = SCREEN.height;
  }

  /** For any other scale, the canvas takes the next whole one and the browser shrinks it, which blurs only the edges. */
  fit(width: number, height: number): void {
    const most = Math.min(width / SCREEN.width, height / SCREEN.height) * devicePixelRatio;
    const scale = Math.floor(most) >= most * LEAST_SHARE_FOR_WHOLE_SCALE ? Math.floor(most) : most;
    this.#canvas.width = SCREEN.width * Math.ceil(scale);
    this.#canvas.height = SCREEN.height * Math.ceil(scale);
    this.#canvas.style.width = `${(SCREEN.width * scale) / devicePixelRatio}px`;
    this.#canvas.style.imageRendering = Number.isInteger(scale) ? "pixelated" : "auto";
  }

  draw(scene: Drawable): void {
    const { pixels } = pictureOf(scene);
    const colours = new Uint32Array(this.#image.data.buffer);
    for (let index = 0; index < pixels.length; index++) colours[index] = this.#colours[pixels[index] ?? 0] ?? 0;
    this.#native.getContext("2d")?.putImageData(this.#image, 0, 0);
    const context = this.#canvas.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#native, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
