import type { Bounds } from "../../../life/index.ts";
import type { Cell } from "../shapes.ts";
import { blockOf, type Camera, pointOf, type Size, type Window, windowOf } from "./camera.ts";
import { type BoardColours, css } from "./colours.ts";

export interface Scene {
  readonly camera: Camera;
  readonly size: Size;
  readonly colours: BoardColours;
  /** The last picture from the worker. It may be of another window, and is then shown moved and stretched. */
  readonly picture: { readonly window: Window; readonly image: CanvasImageSource } | undefined;
  readonly edge: Bounds | undefined;
  readonly selection: Bounds | undefined;
  readonly isFloating: boolean;
  readonly cursor: Cell | undefined;
  readonly showsLines: boolean;
}

/** In the canvas's own pixels. */
type Box = [left: number, top: number, width: number, height: number];

const SMALLEST_LINED_CELL = 5;
const BOLD_LINE_EVERY = 10n;
/** A rectangle's sides are held this near the canvas, since dashing a line a million pixels long is slow. */
const MARGIN = 8;

export function paintBoard(context: CanvasRenderingContext2D, scene: Scene): void {
  const painter = new Painter(context, scene);
  painter.cells();
  if (scene.showsLines) painter.lines();
  if (scene.edge) painter.edge(scene.edge);
  if (scene.selection) painter.selection(scene.selection);
  if (scene.cursor) painter.cursor(scene.cursor);
}

class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #scene: Scene;
  readonly #density: number;
  readonly #whole: Box;

  constructor(context: CanvasRenderingContext2D, scene: Scene) {
    this.#context = context;
    this.#scene = scene;
    this.#density = context.canvas.width / scene.size.width;
    this.#whole = [0, 0, context.canvas.width, context.canvas.height];
  }

  cells(): void {
    const { picture, colours } = this.#scene;
    this.#fill(css(colours.ground), this.#whole);
    if (!picture) return;
    const { left, top, width, height, scale } = picture.window;
    const [x, y] = this.#corner(left, top);
    const [farX, farY] = this.#corner(left + (BigInt(width) << BigInt(scale)), top + (BigInt(height) << BigInt(scale)));
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(picture.image, x, y, farX - x, farY - y);
  }

  lines(): void {
    const { camera, size, colours } = this.#scene;
    if (blockOf(camera).pixels < SMALLEST_LINED_CELL) return;
    const { left, top, width, height } = windowOf(camera, size);
    const thickness = Math.max(1, Math.floor(this.#density));
    const colourAt = (coordinate: bigint): string =>
      css(coordinate % BOLD_LINE_EVERY === 0n ? colours.boldLine : colours.line);
    for (let x = left; x <= left + BigInt(width); x++) {
      this.#fill(colourAt(x), [this.#corner(x, top)[0], 0, thickness, this.#whole[3]]);
    }
    for (let y = top; y <= top + BigInt(height); y++) {
      this.#fill(colourAt(y), [0, this.#corner(left, y)[1], this.#whole[2], thickness]);
    }
  }

  edge(bounds: Bounds): void {
    const box = this.#boxOf(bounds);
    const outside = new Path2D();
    outside.rect(...this.#whole);
    outside.rect(...box);
    this.#context.fillStyle = css(this.#scene.colours.outside);
    this.#context.fill(outside, "evenodd");
    this.#outline(css(this.#scene.colours.edge), box);
  }

  selection(bounds: Bounds): void {
    const { colours, isFloating } = this.#scene;
    const colour = isFloating ? colours.floating : colours.selection;
    this.#fill(css(colour, 0.14), this.#boxOf(bounds));
    this.#outline(css(colour), this.#boxOf(bounds), isFloating ? [6, 4] : []);
  }

  cursor({ x, y }: Cell): void {
    this.#outline(css(this.#scene.colours.floating), this.#boxOf({ left: x, top: y, right: x, bottom: y }));
  }

  #corner(x: bigint, y: bigint): [number, number] {
    const { camera, size } = this.#scene;
    const point = pointOf(camera, { x, y });
    return [
      Math.round((point.x + size.width / 2) * this.#density),
      Math.round((point.y + size.height / 2) * this.#density),
    ];
  }

  #boxOf({ left, top, right, bottom }: Bounds): Box {
    const near = (value: number, length: number): number => Math.max(-MARGIN, Math.min(length + MARGIN, value));
    const held = ([x, y]: [number, number]): [number, number] => [near(x, this.#whole[2]), near(y, this.#whole[3])];
    const [x, y] = held(this.#corner(left, top));
    const [farX, farY] = held(this.#corner(right + 1n, bottom + 1n));
    return [x, y, farX - x + 1, farY - y + 1];
  }

  #fill(colour: string, box: Box): void {
    this.#context.fillStyle = colour;
    this.#context.fillRect(...box);
  }

  #outline(colour: string, box: Box, dashes: readonly number[] = []): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = 2 * Math.round(this.#density);
    this.#context.setLineDash(dashes.map((length) => length * this.#density));
    this.#context.strokeRect(...box);
  }
}
