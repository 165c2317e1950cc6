import { createInterface } from "node:readline";

export interface LineOptions {
  /** Shown before each line, on a terminal only. A function is asked anew each time. */
  readonly prompt?: string | (() => string) | undefined;
}

/**
 * The lines of standard input as they arrive, until it ends or the loop is left. On a terminal they can be edited and
 * recalled, Ctrl-D ends them, and Ctrl-C interrupts the process as usual.
 */
export async function* inputLines({ prompt }: LineOptions = {}): AsyncGenerator<string> {
  const interactive = prompt !== undefined && process.stdin.isTTY && process.stderr.isTTY;
  const output = interactive ? process.stderr : undefined;
  const reader = createInterface({ input: process.stdin, output, crlfDelay: Number.POSITIVE_INFINITY });
  let open = true;
  const ask = (): void => {
    if (!interactive || !open) return;
    reader.setPrompt(typeof prompt === "string" ? prompt : prompt());
    reader.prompt();
  };
  reader.on("close", () => {
    open = false;
  });
  // The line editor takes Ctrl-C as a key, so the signal has to be raised again.
  reader.on("SIGINT", () => {
    output?.write("\n");
    process.kill(process.pid, "SIGINT");
  });

  try {
    ask();
    for await (const line of reader) {
      yield line.replace(/^\uFEFF/, "");
      ask();
    }
    output?.write("\n");
  } finally {
    reader.close();
    // A pipe that is still open would keep the process alive.
    if (!process.stdin.isTTY) process.stdin.destroy();
  }
}
