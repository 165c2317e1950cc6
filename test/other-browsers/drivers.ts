// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them, and these are the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "../support/programs.ts";

const SIZE = { width: 1280, height: 900 };

export async function startFirefox() {
  const executablePath = findProgram(["firefox-esr", "firefox"]);
  if (!executablePath) throw new Error("Firefox is not on PATH. .ci/browsers installs it.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: SIZE,
    // Firefox asks the user about persistent storage, and here nobody would answer.
    extraPrefsFirefox: { "permissions.default.persistent-storage": 2 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/** Needs a display, such as `xvfb-run` gives. */
export async function startWebKit() {
  const program = findProgram(["WebKitWebDriver"]);
  const binary = readdirSync("/usr/lib")
    .flatMap((folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
    .find((path) => existsSync(path));
  if (!program || !binary) throw new Error("WebKit's driver is not installed. .ci/browsers installs it.");
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const begin = async () => {
    await vi.waitFor(() => call("GET", "/status"), { timeout: 30_000 });
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    return call("POST", "/session", { capabilities: { alwaysMatch } });
  };
  const { sessionId } = await begin().catch((error) => {
    driver.kill();
    throw error;
  });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value: value === "\n" ? "\uE007" : value }));
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) => act("key", [...text].flatMap(stroke)),
    close: () => call("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
