import { type Drawable, drawLines, SCREEN } from "../../asteroids/index.ts";
import { PALETTE, Tint, tintOf } from "../../render/asteroids/picture.ts";

/** The beam, from its outer glow to its core. Wide faint strokes cost far less than a blur. */
const PASSES = [
  { width: 7, alpha: 0.05 },
  { width: 4, alpha: 0.1 },
  { width: 2.2, alpha: 0.22 },
  { width: 1, alpha: 1 },
];
/** The core's width, in the screen's steps, and the least that it may be in CSS pixels. */
const BEAM_STEPS = 1.6;
const THINNEST_BEAM = 1;

/** The game's lines, drawn afresh at the resolution of the device. */
export class VectorDisplay {
  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  fit(width: number, height: number): void {
    const scale = Math.min(width / SCREEN.width, height / SCREEN.height) * devicePixelRatio;
    this.#canvas.width = Math.floor(SCREEN.width * scale);
    this.#canvas.height = Math.floor(SCREEN.height * scale);
    this.#canvas.style.width = `${this.#canvas.width / devicePixelRatio}px`;
  }

  draw(scene: Drawable): void {
    const context = this.#canvas.getContext("2d");
    const scale = this.#canvas.width / SCREEN.width;
    if (!context || scale === 0) return;
    const beam = Math.max(BEAM_STEPS, (THINNEST_BEAM * devicePixelRatio) / scale);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.globalAlpha = 1;
    context.fillStyle = `rgb(${PALETTE[Tint.DARK]})`;
    context.fillRect(0, 0, SCREEN.width + 1, SCREEN.height + 1);
    context.lineCap = "round";
    const paths = pathsByTint(scene, beam);
    for (const { width, alpha } of PASSES) {
      context.lineWidth = width * beam;
      context.globalAlpha = alpha;
      for (const [tint, path] of paths) {
        context.strokeStyle = `rgb(${PALETTE[tint]})`;
        context.stroke(path);
      }
    }
  }
}

/** A dot becomes a small ring, because a browser need not draw a line of no length. A shot's is larger. */
function pathsByTint(scene: Drawable, beam: number): Map<number, Path2D> {
  const paths = new Map<number, Path2D>();
  drawLines(scene, (x1, y1, x2, y2, name) => {
    const path = paths.get(tintOf(name)) ?? new Path2D();
    paths.set(tintOf(name), path);
    path.moveTo(x1, y1);
    if (x1 === x2 && y1 === y2) path.arc(x1, y1, beam * (name.endsWith("shot") ? 0.9 : 0.3), 0, 2 * Math.PI);
    else path.lineTo(x2, y2);
  });
  return paths;
}
