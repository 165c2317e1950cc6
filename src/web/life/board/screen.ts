import { effect } from "@preact/signals";
import { type Window, windowOf } from "./camera.ts";
import type { BoardColours } from "./colours.ts";
import { paintBoard, type Scene } from "./paint.ts";
import { type Blocks, pictureOf } from "./picture.ts";
import { NO_BOARD, type Viewpoint } from "./viewpoint.ts";

/** What a screen shows. It follows any signal that `revision` and `markings` read. */
export interface ScreenSource {
  /** Changes whenever the cells may have. */
  revision(): unknown;
  /** The cells in a window, or nothing while there is no pattern. It must not throw. */
  blocks(window: Window): Promise<Blocks | undefined>;
  markings(): Omit<Scene, "camera" | "size" | "picture">;
}

/**
 * Keeps a canvas up to date. Any number of changes cost one painting a frame. Painting never waits for the source:
 * it moves the last picture to where the camera now is, while at most one request for a better picture is under way.
 */
export class Screen {
  readonly #canvas: HTMLCanvasElement;
  readonly #view: Viewpoint;
  readonly #source: ScreenSource;
  readonly #signal: AbortSignal;
  readonly #image = document.createElement("canvas");
  #blocks: Blocks | undefined;
  #picture: Scene["picture"];
  /** Those that the picture was made in. */
  #colours: BoardColours | undefined;
  #isStale = true;
  #isAsking = false;
  #isPaintDue = false;

  constructor(canvas: HTMLCanvasElement, view: Viewpoint, source: ScreenSource, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#view = view;
    this.#source = source;
    this.#signal = signal;
    const sizes = new ResizeObserver(() => this.#measure());
    const endings = [
      effect(() => {
        void [view.camera.value, view.size.value, source.revision()];
        this.#isStale = true;
        this.#paintSoon();
      }),
      effect(() => {
        source.markings();
        this.#paintSoon();
      }),
      () => sizes.disconnect(),
      () => view.resize(NO_BOARD),
    ];
    for (const end of endings) signal.addEventListener("abort", end);
    sizes.observe(canvas);
    this.#measure();
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width > 0 && height > 0) this.#view.resize({ width, height });
  }

  #paintSoon(): void {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      if (this.#signal.aborted) return;
      void this.#ask();
      this.#paint();
    });
  }

  async #ask(): Promise<void> {
    if (!this.#isStale || this.#isAsking) return;
    this.#isStale = false;
    this.#isAsking = true;
    this.#blocks = await this.#source.blocks(windowOf(this.#view.camera.value, this.#view.size.value));
    this.#picture = undefined;
    this.#isAsking = false;
    this.#paintSoon();
  }

  #paint(): void {
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!context) return;
    const markings = this.#source.markings();
    const size = this.#view.size.value;
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    if (markings.colours !== this.#colours) this.#picture = undefined;
    this.#colours = markings.colours;
    this.#picture ??= this.#blocks && pictureOf(this.#blocks, markings.colours, this.#image);
    paintBoard(context, { ...markings, camera: this.#view.camera.value, size, picture: this.#picture });
  }
}
