import type { Bounds } from "../../../life/index.ts";
import { cornersOf, countedFrom, PROJECTIONS } from "../../../render/life/tiling.ts";
import type { Cell } from "../shapes.ts";
import {
  blockOf,
  type Camera,
  cornersOn,
  heldNear,
  type Point,
  pointOf,
  type Size,
  shapeOf,
  type Window,
  windowOf,
} from "./camera.ts";
import { type BoardColours, css } from "./colours.ts";
import type { Layer } from "./picture.ts";
import { cellPaths, linesPath, trace } from "./tiles.ts";

export interface Scene {
  readonly camera: Camera;
  readonly size: Size;
  readonly colours: BoardColours;
  /** The last picture of the cells. It may be of another window, and is then shown moved and stretched. */
  readonly picture:
    | { readonly window: Window; readonly image: CanvasImageSource; readonly layers: readonly Layer[] }
    | undefined;
  readonly edge: Bounds | undefined;
  readonly selection: Bounds | undefined;
  readonly isFloating: boolean;
  readonly cursor: Cell | undefined;
  readonly showsLines: boolean;
}

/** In the canvas's own pixels. */
type Box = [left: number, top: number, width: number, height: number];

const SMALLEST_LINED_CELL = 5;
/** Hexagons and triangles cost a path each, and smaller ones than this look no different from slanted squares. */
const SMALLEST_SHAPED_CELL = 5;
const SMALLEST_LINED_SHAPE = 9;
const BOLD_LINE_EVERY = 10n;

export function paintBoard(context: CanvasRenderingContext2D, scene: Scene): void {
  const painter = new Painter(context, scene);
  const isSquare = shapeOf(scene.camera).tiling === "square";
  painter.ground();
  // Hexagons and triangles poke over a grid's edge, so they go on top of it.
  if (scene.edge && !isSquare) painter.edge(scene.edge);
  painter.cells();
  if (scene.showsLines) isSquare ? painter.lines() : painter.shapedLines();
  if (scene.edge && isSquare) painter.edge(scene.edge);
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

  ground(): void {
    this.#fill(css(this.#scene.colours.ground), this.#whole);
  }

  cells(): void {
    const { picture, camera } = this.#scene;
    if (!picture) return;
    const context = this.#context;
    const { window, image, layers } = picture;
    const shape = shapeOf(camera);
    context.imageSmoothingEnabled = false;
    if (shape.tiling === "square") {
      const { left, top, width, height, scale } = window;
      const [x, y] = this.#corner(left, top);
      const [farX, farY] = this.#corner(
        left + (BigInt(width) << BigInt(scale)),
        top + (BigInt(height) << BigInt(scale)),
      );
      context.drawImage(image, x, y, farX - x, farY - y);
      return;
    }
    context.setTransform(this.#projection(window));
    if (window.scale > 0 || blockOf(camera).pixels < SMALLEST_SHAPED_CELL) context.drawImage(image, 0, 0);
    else {
      for (const { states, palette } of layers) {
        for (const [state, path] of cellPaths(states, window, shape)) {
          context.fillStyle = css(palette[state] ?? [0, 0, 0]);
          context.fill(path);
        }
      }
    }
    context.resetTransform();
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

  shapedLines(): void {
    const { camera, size, colours } = this.#scene;
    if (blockOf(camera).pixels < SMALLEST_LINED_SHAPE) return;
    const window = windowOf(camera, size);
    this.#outline(css(colours.boldLine), this.#projected(linesPath(window, shapeOf(camera)), window), 1);
  }

  edge(bounds: Bounds): void {
    const border = this.#borderOf(bounds);
    const outside = new Path2D(border);
    outside.rect(...this.#whole);
    this.#context.fillStyle = css(this.#scene.colours.outside);
    this.#context.fill(outside, "evenodd");
    this.#outline(css(this.#scene.colours.edge), border);
  }

  selection(bounds: Bounds): void {
    const { colours, isFloating } = this.#scene;
    const colour = isFloating ? colours.floating : colours.selection;
    const border = this.#borderOf(bounds);
    this.#context.fillStyle = css(colour, 0.14);
    this.#context.fill(border);
    this.#outline(css(colour), border, 2, isFloating ? [6, 4] : []);
  }

  cursor({ x, y }: Cell): void {
    const { camera, colours } = this.#scene;
    const outline = trace(new Path2D(), cornersOf(countedFrom(shapeOf(camera), x, y), 0, 0));
    outline.closePath();
    this.#outline(css(colours.floating), this.#projected(outline, { left: x, top: y, scale: blockOf(camera).scale }));
  }

  #onCanvas({ x, y }: Point): [number, number] {
    const { width, height } = this.#scene.size;
    return [Math.round((x + width / 2) * this.#density), Math.round((y + height / 2) * this.#density)];
  }

  #corner(x: bigint, y: bigint): [number, number] {
    return this.#onCanvas(pointOf(this.#scene.camera, { x, y }));
  }

  /** From a window's blocks to the canvas. */
  #projection({ left, top, scale }: Omit<Window, keyof Size>): DOMMatrix {
    const { camera } = this.#scene;
    const { across, slant, down } = PROJECTIONS[shapeOf(camera).tiling];
    const unit = blockOf(camera).pixels * 2 ** (scale - blockOf(camera).scale) * this.#density;
    return new DOMMatrix([across * unit, 0, slant * unit, down * unit, ...this.#corner(left, top)]);
  }

  /** A path is moved, and not the canvas, so that its line keeps an even width. */
  #projected(path: Path2D, window: Omit<Window, keyof Size>): Path2D {
    const moved = new Path2D();
    moved.addPath(path, this.#projection(window));
    return moved;
  }

  /** Its sides are held near the canvas, since dashing a line a million pixels long is slow. */
  #borderOf(bounds: Bounds): Path2D {
    const { camera, size } = this.#scene;
    const corners = cornersOn(camera, heldNear(bounds, windowOf(camera, size)));
    const border = trace(
      new Path2D(),
      corners.map((corner) => this.#onCanvas(corner)),
    );
    border.closePath();
    return border;
  }

  #fill(colour: string, box: Box): void {
    this.#context.fillStyle = colour;
    this.#context.fillRect(...box);
  }

  #outline(colour: string, path: Path2D, thickness = 2, dashes: readonly number[] = []): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = thickness * Math.round(this.#density);
    // A selection can be smaller than a pixel.
    this.#context.lineCap = dashes.length === 0 ? "square" : "butt";
    this.#context.setLineDash(dashes.map((length) => length * this.#density));
    this.#context.stroke(path);
  }
}
