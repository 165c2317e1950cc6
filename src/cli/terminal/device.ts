import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { UsageError } from "../failure.ts";

/** The alternate screen, no cursor, no wrapping, focus reports, and the kitty keyboard protocol with a query for it. */
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[>15u\x1b[?u";
const HAND_BACK = "\x1b[<u\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

/** The terminal itself, which is either ours or exactly as we found it. */
export class Device {
  readonly keyboard: ReadStream;
  #isTaken = false;

  constructor() {
    if (!process.stdout.isTTY || process.env.TERM === "dumb") throw noTerminal();
    this.keyboard = process.stdin.isTTY ? process.stdin : controllingKeyboard();
    this.keyboard.setEncoding("utf8");
  }

  get isTaken(): boolean {
    return this.#isTaken;
  }

  take(): void {
    if (this.#isTaken) return;
    this.#isTaken = true;
    this.keyboard.setRawMode(true).resume();
    process.stdout.write(TAKE_OVER);
  }

  handBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    process.stdout.write(HAND_BACK);
    this.keyboard.setRawMode(false).pause();
  }
}

/** Standard input may have carried a file, and the keys still come from the terminal. */
function controllingKeyboard(): ReadStream {
  try {
    return new ReadStream(openSync("/dev/tty", "r")).unref();
  } catch {
    throw noTerminal();
  }
}

function noTerminal(): UsageError {
  return new UsageError("This needs a terminal. Run it in one, without redirecting its output.");
}
