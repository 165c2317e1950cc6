import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, parlour, scratchFolder } from "../../../test/support/command.ts";

async function startServer(args, env = {}) {
  const child = spawn(process.execPath, [COMMAND, "web", "--port", "0", ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill());
  const [output] = await once(child.stdout, "data");
  return new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(String(output))[0]);
}

/** Sends the path exactly as written, where `fetch` would tidy it. */
async function ask({ hostname, port }, path, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method }).end(), "response");
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

test("serves the app's own files and nothing else", async () => {
  const url = await startServer(["--no-open"]);
  const front = await ask(url, "/?from=home-screen");
  expect(front).toMatchObject({ status: 200, type: "text/html; charset=utf-8" });
  expect(front.body).toContain("Content-Security-Policy");
  expect((await ask(url, `/${/assets\/[^"]+\.js/.exec(front.body)[0]}`)).type).toContain("text/javascript");

  for (const path of ["/../cli/parlour.js", "/%2e%2e/cli/parlour.js", "/..\\..\\package.json", "/assets", "/%", "//"]) {
    expect(await ask(url, path), path).toMatchObject({ status: 404, body: "Not found\n" });
  }
  expect((await ask(url, "/", "PUT")).status).toBe(405);
});

test("a port in use is named", async () => {
  const { port } = await startServer(["--no-open"]);
  const { status, stderr } = parlour(["web", "--no-open", "--port", port]);
  expect([status, stderr]).toEqual([1, `error: Port ${port} is in use. Choose another with --port.\n`]);
});

test.skipIf(process.platform === "win32")("opens the address in the browser", async () => {
  const browser = join(scratchFolder(), "browser");
  writeFileSync(browser, '#!/bin/sh\nprintf %s "$1" > "$0.log"\n', { mode: 0o755 });
  const url = await startServer([], { BROWSER: browser });
  await expect.poll(() => readFileSync(`${browser}.log`, "utf8")).toBe(url.href);
});

test("goes on serving when there is no browser", async () => {
  const url = await startServer([], { BROWSER: join(scratchFolder(), "missing") });
  expect((await ask(url, "/")).status).toBe(200);
});

test("--export writes the app with its licences, and can be repeated", () => {
  const folder = join(scratchFolder(), "site", "games");
  const { files } = parlour(["web", "--export", folder, "--json"]).json;
  expect(files).toEqual(expect.arrayContaining(["index.html", "service-worker.js", "icon-512.png"]));
  expect(files.filter((file) => !existsSync(join(folder, file)))).toEqual([]);
  expect(readFileSync(join(folder, "licences.txt"), "utf8")).toMatch(/preact \d.*\(MIT\)\s+The MIT License/);
  expect(parlour(["web", "--export", folder]).status).toBe(0);
});

test("--export leaves another site as it was", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "My site");
  const { status, stderr } = parlour(["web", "--export", folder]);
  expect([status, readdirSync(folder)]).toEqual([1, ["index.html"]]);
  expect(stderr).toMatch(/index\.html: It is not Parlour's/);
  expect(parlour(["web", "--export", join(folder, "index.html")]).stderr).toMatch(/index\.html: Cannot write it/);
});

test.each([["--port 70000"], ["--port 1 --export site"]])("%s is bad usage", (words) => {
  expect(parlour(["web", ...words.split(" ")], { cwd: scratchFolder() }).status).toBe(2);
});
