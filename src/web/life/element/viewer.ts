import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { describeProblem } from "../../../core/errors.ts";
import { gridBounds, type Identity, ParlourError, type ParsedPattern } from "../../../life/index.ts";
import type { Theme } from "../../kit/theme.ts";
import { boardColours } from "../board/colours.ts";
import { Gestures } from "../board/gestures.ts";
import { Screen, type ScreenSource } from "../board/screen.ts";
import { Viewpoint } from "../board/viewpoint.ts";
import type { Speed } from "../speeds.ts";
import { type Controlled, controlBar, pressKey } from "./controls.ts";
import { html } from "./dom.ts";
import { findingsOf } from "./findings.ts";
import { Player } from "./player.ts";

const KEYS =
  "Enter plays, Space steps, the arrows pan, square brackets zoom, plus and minus change the speed, and I identifies.";

export function describeError(error: unknown): string {
  return error instanceof ParlourError ? describeProblem(error) : String(error);
}

/** One pattern's board, controls and findings. */
export class Viewer implements Controlled {
  readonly player: Player;
  readonly view = new Viewpoint();
  readonly speed: Signal<Speed>;
  readonly nodes: readonly Node[];
  readonly #canvas: HTMLCanvasElement;
  readonly #notes = html("div", { part: "notes", role: "status", tabindex: "0", hidden: "" });
  readonly #source: ScreenSource;
  #shown: AbortController | undefined;
  #identifying: AbortController | undefined;

  constructor(
    { pattern, warnings }: ParsedPattern,
    speed: Signal<Speed>,
    theme: ReadonlySignal<Theme>,
    signal: AbortSignal,
  ) {
    this.speed = speed;
    this.player = new Player(pattern, speed, (error) => this.#note(describeError(error)));
    this.#canvas = html("canvas", {
      tabindex: "0",
      role: "application",
      "aria-label": `${pattern.name ?? "A pattern"} in ${pattern.rule.name}. ${KEYS}`,
    });
    const stage = html("div", { class: "stage" }, this.#canvas, this.#notes);
    this.nodes = [stage, controlBar(this, signal)];
    this.#source = this.#sourceIn(theme);
    this.view.useShape(pattern.rule);
    this.fit();
    this.#listen(stage, signal);
    if (warnings.length > 0) this.#note(warnings.map(describeProblem).join(" "));
    signal.addEventListener("abort", () => this.setShown(false));
  }

  /** Out of view, it has no engine, no pixels and no work. */
  setShown(isShown: boolean): void {
    if (isShown === (this.#shown !== undefined)) return;
    this.player.setAwake(isShown);
    this.#shown?.abort();
    this.#shown = isShown ? new AbortController() : undefined;
    if (this.#shown) new Screen(this.#canvas, this.view, this.#source, this.#shown.signal);
    else {
      Object.assign(this.#canvas, { width: 0, height: 0 });
      if (this.#identifying) this.#note();
    }
  }

  /** Shows the whole pattern, or its whole grid, and goes on doing so until the user moves the view. */
  fit(): void {
    const { rule, bounds } = this.player.now.value;
    this.view.fit(rule.grid?.width && rule.grid.height ? gridBounds(rule.grid) : bounds);
    this.view.isFollowing.value = true;
  }

  rewind(): void {
    this.player.rewind();
    if (this.view.isFollowing.value) this.fit();
  }

  toggleFindings(): void {
    if (this.#notes.hidden) void this.identify();
    else this.#note();
  }

  async identify(): Promise<Identity | undefined> {
    this.#note("Identifying…");
    this.#identifying = new AbortController();
    try {
      const identity = await this.player.identify(this.#identifying.signal);
      if (identity) this.#note(...findingsOf(identity, this.player.start.rule.tiling));
      return identity;
    } catch (error) {
      this.#note(describeError(error));
      return undefined;
    }
  }

  /** Puts something over the board, in place of what was there or on its way. With nothing, it clears the board. */
  #note(...content: (Node | string)[]): void {
    this.#identifying?.abort();
    this.#identifying = undefined;
    const close = html("button", { type: "button", "aria-label": "Close" }, "×");
    close.addEventListener("click", () => {
      this.#note();
      this.#canvas.focus();
    });
    this.#notes.hidden = content.length === 0;
    this.#notes.replaceChildren(close, ...content);
  }

  #sourceIn(theme: ReadonlySignal<Theme>): ScreenSource {
    const { now, start } = this.player;
    const colours = computed(() => boardColours(start.rule, theme.value));
    const edge = start.rule.grid && gridBounds(start.rule.grid);
    return {
      revision: () => now.value,
      blocks: async (window) => {
        this.view.follow(now.value.bounds);
        return { window, states: now.value.viewport(window) };
      },
      markings: () => ({
        colours: colours.value,
        edge,
        selection: undefined,
        isFloating: false,
        cursor: undefined,
        showsLines: true,
      }),
    };
  }

  #listen(stage: HTMLElement, signal: AbortSignal): void {
    new Gestures(this.#canvas, this.view.gestures, signal);
    this.#canvas.addEventListener("keydown", (event) => pressKey(event, this), { signal });
    // Until the board has been clicked, the wheel scrolls the page.
    const letPageScroll = (event: WheelEvent): void => {
      if (!event.ctrlKey && !this.#canvas.matches(":focus")) event.stopPropagation();
    };
    stage.addEventListener("wheel", letPageScroll, { capture: true, passive: true, signal });
  }
}
