// Finds Chromium once for all the browser tests, and installs one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const MAC_APPS = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const PLAYWRIGHT = resolve(import.meta.dirname, "../../node_modules/playwright-core/cli.js");

export default function setup(project) {
  project.provide("chromium", chosenChromium() ?? findChromium() ?? installChromium());
}

function chosenChromium() {
  const path = process.env.PARLOUR_CHROMIUM;
  if (path && !existsSync(path)) throw new Error(`PARLOUR_CHROMIUM names ${path}, which does not exist.`);
  return path || undefined;
}

function findChromium() {
  return findProgram(NAMES) ?? [...MAC_APPS, chromium.executablePath()].find((path) => existsSync(path));
}

function installChromium() {
  console.error("No Chromium found, so one is being installed.");
  const run = (command, ...args) =>
    spawnSync(command, args, { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  // The system's package brings the libraries that Chromium needs, but only root can install it.
  if (process.getuid?.() === 0) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation");
  }
  if (!findChromium()) run(process.execPath, PLAYWRIGHT, "install", "--no-shell", "chromium");
  const path = findChromium();
  if (!path) throw new Error("Chromium could not be installed. Install it, or set PARLOUR_CHROMIUM to its path.");
  return path;
}
