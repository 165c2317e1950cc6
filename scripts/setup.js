// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before any tool exists.
// All output goes to standard error, so that `npm pack --json` and `npm start -- --json` stay parseable.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const shell = process.platform === "win32" && command === "npm";
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], shell });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {boolean} */
function dependenciesAreStale() {
  const installed = resolve(root, "node_modules/.package-lock.json");
  if (!existsSync(installed) || !existsSync(resolve(root, "node_modules/tsx"))) return true;
  return statSync(installed).mtimeMs < statSync(resolve(root, "package-lock.json")).mtimeMs;
}

if (dependenciesAreStale()) run("npm", ["ci", "--include=dev", "--ignore-scripts", "--global=false"]);
run(process.execPath, ["--import", "tsx", "scripts/build/main.ts", ...process.argv.slice(2)]);
