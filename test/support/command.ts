import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const COMMAND = resolve(import.meta.dirname, "../../dist/cli/parlour.js");

/** Runs the built command as a user would. `options` are those of `spawnSync`, such as `input` and `cwd`. */
export function parlour(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
    ...options,
  });
  // Not enumerable, so that printing or comparing the result does not parse output that is not JSON.
  return Object.defineProperty({ status, stdout, stderr }, "json", { get: () => JSON.parse(stdout) });
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
