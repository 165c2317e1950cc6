import { printable } from "./report.ts";

export interface Progress {
  /** Cheap enough for a hot loop, if the text comes as a function. Work that never yields can call it too. */
  update(text: string | (() => string)): void;
  /** Wipes the line. Call it before printing anything else. */
  done(): void;
}

const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const WIPE_LINE = "\r\x1b[K";

/** A line on a terminal's standard error that says how the work is going, once it has taken a second. */
export function startProgress(stream: NodeJS.WriteStream = process.stderr): Progress {
  const enabled = stream.isTTY && process.env.TERM !== "dumb";
  let nextDraw = performance.now() + QUIET_MILLISECONDS;
  let showing = false;
  return {
    update(text): void {
      if (!enabled || performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MILLISECONDS;
      showing = true;
      const line = printable(typeof text === "string" ? text : text()).replace(/\s/g, " ");
      // A line that wraps can no longer be wiped.
      stream.write(WIPE_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    done(): void {
      if (showing) stream.write(WIPE_LINE);
      showing = false;
    },
  };
}

/** Runs the work with a progress line, which is wiped however the work ends. */
export async function withProgress<Result>(work: (progress: Progress) => Result | Promise<Result>): Promise<Result> {
  const progress = startProgress();
  try {
    return await work(progress);
  } finally {
    progress.done();
  }
}
