import type { ArcadePlayback } from "../../arcade/replay/playback.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { formatPlayTime, Pacer } from "../../render/arcade/pacer.ts";
import type { Cells } from "../terminal/cells.ts";
import { type FullScreenApp, runFullScreen, type Screen } from "../terminal/full-screen.ts";
import type { Key } from "../terminal/keys.ts";
import { describeStatus, drawScreen } from "./screen.ts";
import type { TerminalGame } from "./terminal-game.ts";

const JUMP_SECONDS = 5;
const SLOWEST = 1 / 4;
const FASTEST = 16;
const KEYS = ["Space pause    ← → jump 5 s    , . one frame", "+ - speed    Home restart    Q quit"];

export function watch<T extends GameTypes>(game: TerminalGame<T>, playback: ArcadePlayback<T>): Promise<void> {
  return runFullScreen(new Watching(game, playback));
}

/** A replay in a terminal, with the controls of a video. */
export class Watching<T extends GameTypes> implements FullScreenApp {
  readonly ticksPerSecond = 120;
  readonly #game: TerminalGame<T>;
  readonly #playback: ArcadePlayback<T>;
  readonly #pacer: Pacer;
  #speed = 1;
  #isPaused = false;
  #showsKeys = false;

  constructor(game: TerminalGame<T>, playback: ArcadePlayback<T>) {
    this.#game = game;
    this.#pacer = new Pacer(game.engine.SCREEN.framesPerSecond);
    this.#playback = playback;
  }

  key({ name, action }: Key, screen: Screen): void {
    if (action === "release") return;
    const jumpFrames = Math.round(JUMP_SECONDS * this.#game.engine.SCREEN.framesPerSecond);
    const commands: Record<string, () => unknown> = {
      q: () => screen.quit(),
      escape: () => screen.quit(),
      space: () => this.#pause(!this.#isPaused),
      p: () => this.#pause(!this.#isPaused),
      left: () => this.#jump(-jumpFrames),
      right: () => this.#jump(jumpFrames),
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
    const time = [game, result]
      .map(({ frame }) => formatPlayTime(frame, this.#game.engine.SCREEN.framesPerSecond))
      .join("/");
    const state = done ? "END" : this.#isPaused ? `FRAME ${game.frame}` : `x${this.#speed}`;
    const status = `${describeStatus(game.status)}  ${time}  ${state}`;
    drawScreen(cells, this.#game, {
      scene: game,
      status,
      hint: "? keys  Q quit",
      notice: this.#showsKeys ? KEYS : undefined,
    });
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
