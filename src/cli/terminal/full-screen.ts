import type { EventEmitter } from "node:events";
import { constants } from "node:os";
import { Cells } from "./cells.ts";
import { Device } from "./device.ts";
import { outliveHangUp } from "./hang-up.ts";
import { type Key, KeyDecoder, type TerminalInput } from "./keys.ts";
import { paint } from "./painter.ts";

/** A program that fills the terminal. Ctrl-C, Ctrl-Z, Ctrl-L, signals and resizing are handled for it. */
export interface FullScreenApp {
  readonly ticksPerSecond: number;
  key(key: Key, screen: Screen): void;
  /** Moves on by the time since the last tick. Time spent suspended does not count. */
  tick(milliseconds: number, screen: Screen): void;
  /** Draws everything onto blank cells of the terminal's present size. Only what changed is sent. */
  draw(cells: Cells, screen: Screen): void;
  /** The user has turned to another window or suspended the program. */
  away?(): void;
}

export interface Screen {
  /** Whether keys come with releases. It turns true a moment after the start, if the terminal can do it. */
  readonly reportsReleases: boolean;
  quit(): void;
}

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const ESCAPE_WAIT_MS = 40;
/** A job that was woken only to be killed must hear that first. Touching the terminal would stop it again. */
const TICKS_BEFORE_RESUMING = 3;

/**
 * Runs an app until it quits, throws or is interrupted, and restores the terminal in every case.
 * An interruption sets the exit status and resolves as usual, so that the caller can still save its work.
 */
export function runFullScreen(app: FullScreenApp): Promise<void> {
  return new Promise((resolve, reject) => new FullScreen(app, resolve, reject).start());
}

class FullScreen implements Screen {
  reportsReleases = false;
  readonly #app: FullScreenApp;
  readonly #resolve: () => void;
  readonly #reject: (error: unknown) => void;
  readonly #device = new Device();
  readonly #decoder = new KeyDecoder();
  readonly #cleanUps: (() => void)[] = [];
  #shown: Cells | undefined;
  #lastTick = performance.now();
  #lastInput = 0;
  #resumesIn = 0;

  constructor(app: FullScreenApp, resolve: () => void, reject: (error: unknown) => void) {
    this.#app = app;
    this.#resolve = resolve;
    this.#reject = reject;
  }

  start(): void {
    const { keyboard } = this.#device;
    outliveHangUp();
    for (const signal of ENDING_SIGNALS) this.#on(process, signal, () => this.#interrupt(signal));
    // The monitor runs before a crash is reported, so that the message is not lost with the alternate screen.
    for (const event of ["exit", "uncaughtExceptionMonitor"]) this.#on(process, event, () => this.#device.handBack());
    this.#on(process, "SIGTSTP", () => this.#suspend());
    this.#on(process, "SIGCONT", () => this.#resumeSoon());
    this.#on(process.stdout, "resize", () => this.#forgetScreen());
    for (const event of ["end", "error"]) this.#on(keyboard, event, () => this.#interrupt("SIGHUP"));
    this.#on(keyboard, "data", (chunk) => this.#read(chunk));
    const timer = setInterval(() => this.#guarded(() => this.#tick()), 1000 / this.#app.ticksPerSecond);
    this.#cleanUps.push(() => clearInterval(timer));
    this.#device.take();
  }

  quit(): void {
    this.#device.handBack();
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    this.#resolve();
  }

  #on(source: EventEmitter, event: string, handle: (data: string) => void): void {
    const listener = (data: string): void => this.#guarded(() => handle(data));
    source.on(event, listener);
    this.#cleanUps.push(() => source.off(event, listener));
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#reject(error);
      this.quit();
    }
  }

  #tick(): void {
    if (this.#resumesIn > 0 && --this.#resumesIn === 0) this.#resume();
    const now = performance.now();
    const elapsed = now - this.#lastTick;
    this.#lastTick = now;
    if (this.#decoder.isWaiting && now - this.#lastInput > ESCAPE_WAIT_MS) this.#dispatch(this.#decoder.flush());
    if (this.#device.isTaken) this.#app.tick(elapsed, this);
    if (this.#device.isTaken && !process.stdout.writableNeedDrain) this.#draw();
  }

  #draw(): void {
    const cells = new Cells(process.stdout.columns || 80, process.stdout.rows || 24);
    this.#app.draw(cells, this);
    const output = paint(this.#shown, cells, process.stdout.getColorDepth());
    if (output !== "") process.stdout.write(output);
    this.#shown = cells;
  }

  #forgetScreen(): void {
    this.#shown = undefined;
  }

  #read(chunk: string): void {
    this.#lastInput = performance.now();
    this.#dispatch(this.#decoder.push(chunk));
  }

  #dispatch(inputs: readonly TerminalInput[]): void {
    for (const input of inputs) {
      if (input.type === "keyboard-protocol") this.reportsReleases = input.reportsReleases;
      else if (input.type === "focus-lost") this.#app.away?.();
      else if (input.key.ctrl && input.key.action === "press") this.#control(input.key);
      else this.#app.key(input.key, this);
    }
  }

  /** In raw mode these arrive as keys, not as signals. */
  #control(key: Key): void {
    if (key.name === "c") this.#interrupt("SIGINT");
    else if (key.name === "\\") this.#interrupt("SIGQUIT");
    else if (key.name === "z") this.#suspend();
    else if (key.name === "l") this.#forgetScreen();
    else this.#app.key(key, this);
  }

  #interrupt(signal: (typeof ENDING_SIGNALS)[number]): void {
    process.exitCode = 128 + constants.signals[signal];
    this.quit();
  }

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#app.away?.();
    this.#device.handBack();
    // The whole job stops, as it would for the terminal's own Ctrl-Z, so that `npm start` gives the shell back too.
    const listeners = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    process.kill(0, "SIGTSTP");
    for (const listener of listeners) process.on("SIGTSTP", listener);
    this.#resumeSoon();
  }

  #resumeSoon(): void {
    this.#resumesIn = TICKS_BEFORE_RESUMING;
  }

  #resume(): void {
    this.#device.take();
    this.#forgetScreen();
    this.#lastTick = performance.now();
  }
}
