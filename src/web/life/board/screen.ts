import { reportError } from "../../kit/toasts.tsx";
import { follow } from "../actions/looking.ts";
import type { Frame } from "../session/protocol.ts";
import { boardSize, camera, cursor, engine, NO_BOARD, preferences, reading, revision, status } from "../state.ts";
import { windowOf } from "./camera.ts";
import type { BoardColours } from "./colours.ts";
import { paintBoard, type Scene } from "./paint.ts";
import { pictureOf } from "./picture.ts";
import { marquee } from "./tools.ts";

/**
 * Keeps the canvas up to date. Any number of changes cost one painting a frame. Painting never waits for the worker:
 * it moves the last picture to where the camera now is, while at most one request for a better picture is under way.
 */
export class Screen {
  readonly #canvas: HTMLCanvasElement;
  readonly #image = document.createElement("canvas");
  readonly #signal: AbortSignal;
  #colours: BoardColours | undefined;
  #frame: Frame | undefined;
  #picture: Scene["picture"];
  #isStale = true;
  #isAsking = false;
  #isPaintDue = false;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#signal = signal;
    const sizes = new ResizeObserver(() => this.#measure());
    const endings = [
      ...[camera, boardSize, revision].map((source) => source.subscribe(() => this.#outdate())),
      ...[status, marquee, cursor, preferences.state].map((source) => source.subscribe(() => this.#paintSoon())),
      () => sizes.disconnect(),
      () => {
        boardSize.value = NO_BOARD;
      },
    ];
    for (const end of endings) signal.addEventListener("abort", end);
    sizes.observe(canvas);
    this.#measure();
  }

  recolour(colours: BoardColours): void {
    this.#colours = colours;
    this.#picture = undefined;
    this.#paintSoon();
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width > 0 && height > 0) boardSize.value = { width, height };
  }

  #outdate(): void {
    this.#isStale = true;
    this.#paintSoon();
  }

  #paintSoon(): void {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      if (this.#signal.aborted) return;
      this.#ask().catch(reportError);
      this.#paint();
    });
  }

  async #ask(): Promise<void> {
    if (!this.#isStale || this.#isAsking || !status.value) return;
    this.#isStale = false;
    this.#isAsking = true;
    try {
      this.#frame = await engine.call("frame", windowOf(camera.value, boardSize.value));
      this.#picture = undefined;
      reading.value = this.#frame.reading;
      follow(this.#frame.reading.bounds);
    } finally {
      this.#isAsking = false;
      this.#paintSoon();
    }
  }

  #paint(): void {
    const context = this.#canvas.getContext("2d", { alpha: false });
    const colours = this.#colours;
    if (!context || !colours) return;
    const size = boardSize.value;
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#picture ??= this.#frame && pictureOf(this.#frame, colours, this.#image);
    paintBoard(context, {
      camera: camera.value,
      size,
      colours,
      picture: this.#picture,
      edge: status.value?.edge,
      selection: marquee.value ?? status.value?.selection,
      isFloating: !marquee.value && status.value?.pasteMode !== undefined,
      cursor: cursor.value,
      showsLines: preferences.value.showsLines,
    });
  }
}
