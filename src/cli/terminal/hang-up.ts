import { closeSync } from "node:fs";
import { isatty } from "node:tty";

/**
 * Lets the process save its work and end cleanly after its window has been closed. This lasts until the process ends,
 * because the news comes several times over: as the end of input, from the shell, and from the system.
 */
export function outliveHangUp(): void {
  process.on("SIGHUP", () => {});
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  // Node aborts if it cannot reset a terminal as it ends, but it passes over a closed one.
  process.once("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
