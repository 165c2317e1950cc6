import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { COMMAND, scratchFolder } from "../../../../test/support/command.ts";

/** Starts a program that ends with the test at the latest. */
function started(program, args, options = {}) {
  const child = spawn(program, args, options);
  const run = { stdout: "", stderr: "", kill: (signal) => child.kill(signal) };
  child.stdout.on("data", (text) => (run.stdout += text));
  child.stderr.on("data", (text) => (run.stderr += text));
  onTestFinished(() => void child.kill("SIGKILL"));
  return Object.assign(run, { status: once(child, "close").then(([status]) => status) });
}

export function startParlour(args, options) {
  return started(process.execPath, [COMMAND, ...args], options);
}

export function soupsSavedIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).soups : 0;
}

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A Redis of the test's own, on loopback, that saves nothing. */
export async function startRedis(port, ...args) {
  const settings = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...args];
  const redis = started("redis-server", settings, { cwd: scratchFolder() });
  await expect.poll(() => redis.stdout).toContain("Ready to accept");
  return redis;
}
