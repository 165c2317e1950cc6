import { type Playback, SCREEN } from "../../../invaders/index.ts";
import { formatPlayTime, Pacer } from "../../../render/invaders/pacer.ts";
import type { Cells } from "../../terminal/cells.ts";
import { type FullScreenApp, runFullScreen, type Screen } from "../../terminal/full-screen.ts";
import type { Key } from "../../terminal/keys.ts";
import { describeStatus, drawScreen } from "./screen.ts";

const JUMP_FRAMES = Math.round(5 * SCREEN.framesPerSecond);
const SLOWEST = 1 / 4;
const FASTEST = 16;
const KEYS = ["Space pause    ← → jump 5 s    , . one frame", "+ - speed    Home restart    Q quit"];

export function watch(playback: Playback): Promise<void> {
  return runFullScreen(new Watching(playback));
}

/** A replay in a terminal, with the controls of a video. */
export class Watching implements FullScreenApp {
  readonly ticksPerSecond = 120;
  readonly #playback: Playback;
  readonly #pacer = new Pacer();
  #speed = 1;
  #isPaused = false;
  #showsKeys = false;

  constructor(playback: Playback) {
    this.#playback = playback;
  }

  key({ name, action }: Key, screen: Screen): void {
    if (action === "release") return;
    const commands: Record<string, () => unknown> = {
      q: () => screen.quit(),
      escape: () => screen.quit(),
      space: () => this.#pause(!this.#isPaused),
      p: () => this.#pause(!this.#isPaused),
      left: () => this.#jump(-JUMP_FRAMES),
      right: () => this.#jump(JUMP_FRAMES),
      ",": () => this.#pause(true).#jump(-1),
      ".": () => this.#pause(true).#jump(1),
      home: () => this.#playback.seek(0),
      "+": () => this.#scaleSpeed(2),
      "=": () => this.#scaleSpeed(2),
      "-": () => this.#scaleSpeed(1 / 2),
    };
    this.#showsKeys = name === "?" && !this.#showsKeys;
    commands[name.toLowerCase()]?.();
  }

  tick(milliseconds: number): void {
    if (this.#isPaused) return;
    for (let frames = this.#pacer.framesFor(milliseconds, this.#speed); frames > 0; frames--) this.#playback.update();
  }

  draw(cells: Cells): void {
    const { game, result, done } = this.#playback;
    const time = `${formatPlayTime(game.frame)}/${formatPlayTime(result.frame)}`;
    const state = done ? "END" : this.#isPaused ? `FRAME ${game.frame}` : `x${this.#speed}`;
    const status = `${describeStatus(game.status)}  ${time}  ${state}`;
    drawScreen(cells, { scene: game, status, hint: "? keys  Q quit", notice: this.#showsKeys ? KEYS : undefined });
  }

  #pause(isPaused: boolean): this {
    this.#isPaused = isPaused;
    return this;
  }

  #jump(frames: number): void {
    const { game, result } = this.#playback;
    this.#playback.seek(Math.min(result.frame, Math.max(0, game.frame + frames)));
  }

  #scaleSpeed(factor: number): void {
    this.#speed = Math.min(FASTEST, Math.max(SLOWEST, this.#speed * factor));
  }
}
