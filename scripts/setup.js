// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before any tool exists.
// All output goes to standard error, so that `npm pack --json` and `npm start -- --json` stay parseable.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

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

/**
 * `npm install -g git+…` links the global package to npm's temporary clone, deletes the clone, and reports success.
 * @returns {boolean}
 */
function npmWouldLeaveABrokenLink() {
  const { npm_config_global, npm_config_location, npm_config_install_links } = process.env;
  const isGlobal = npm_config_global === "true" || npm_config_location === "global";
  return isGlobal && npm_config_install_links !== "true" && /[\\/]tmp[\\/]git-clone\w+[\\/]$/.test(root);
}

if (npmWouldLeaveABrokenLink()) {
  console.error("npm cannot install Parlour globally from git this way. Run the same command with --install-links.");
  process.exit(1);
}
if (dependenciesAreStale()) {
  // The last three undo settings that an outer `npm install -g` or `npm pack --dry-run` hands down.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--location=project", "--dry-run=false"]);
}
run(process.execPath, ["--import", "tsx", "scripts/build/main.ts", ...process.argv.slice(2)]);
