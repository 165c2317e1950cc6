import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";

const PRELOAD = new URL("./pretend-terminal.js", import.meta.url).href;

/** Runs Node with these arguments in a pretended terminal, and in a process group of its own. */
export function inTerminal(args, env = {}) {
  const options = { detached: true, env: { ...process.env, TERM: "xterm", ...env } };
  const child = spawn(process.execPath, ["--import", PRELOAD, ...args], options);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      output += chunk;
    });
  }
  const closed = once(child, "close");
  return {
    type: (keys) => child.stdin.write(keys),
    closeWindow: () => child.stdout.destroy(),
    signal: (name) => child.kill(name),
    shows: (text, times = 1) =>
      vi.waitUntil(() => output.split(text).length > times, { timeout: 60_000, interval: 20 }),
    ended: async () => ({ status: (await closed)[0], output }),
  };
}
