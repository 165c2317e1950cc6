import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { attempt, ENV, gitUrl, newFolder, newProject, ROOT, run, tool } from "./elsewhere.ts";

const COMMANDS = [
  [["life", "run", "r-pentomino", "-g", "1103"], { population: "116" }],
  [["life", "search", "--soups", "200", "--root", "a", "--threads", "2"], { soups: 200 }],
  [["bowling", "score", "X X X X X X X X X XXX"], { games: [{ total: 300 }] }],
  [["beats", "analyze", "rps"], { moves: Array(3).fill({ exactShare: "1/3" }) }],
  [["invaders", "run", "--frames", "55", "--bot", "idle"], { frame: 55, rack: { alive: 55 } }],
  [["asteroids", "run", "--frames", "1"], { frame: 1, rocks: { large: 4 } }],
];

const CONSUMER = join(import.meta.dirname, "fixtures/consumer");

/** What the consumer prints. */
const ANSWERS = {
  life: ["116", "116"],
  bowling: [300, 187, 90],
  beats: ["1/2", "1/3", "1/6"],
  invaders: 55,
  asteroids: 4,
  sharesOneErrorClass: true,
};

function expectImportsToWork(project: string) {
  run(project, tool("tsc"));
  expect(JSON.parse(run(project, process.execPath, "out/main.js"))).toEqual(ANSWERS);
}

async function expectCommandToWork(parlour: string) {
  const cwd = join(parlour, "..");
  for (const [args, result] of COMMANDS) expect(JSON.parse(run(cwd, parlour, ...args, "--json"))).toMatchObject(result);

  const server = spawn(parlour, ["web", "--port", "0", "--no-open"], { cwd, env: ENV, stdio: ["ignore", "pipe", 2] });
  onTestFinished(() => void server.kill());
  const greeting = String(await Promise.race([once(server.stdout, "data"), once(server, "exit")]));
  const address = /http:\/\/(localhost|127\.0\.0\.1):\d+\//.exec(greeting)?.[0];
  expect(address, greeting).toBeDefined();
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script[^>]* src="(\.\/[^"]+)"/.exec(page)[1], address));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
}

describe("the packed tarball", () => {
  let project: string;
  let tarball: string;
  let files: string[];

  beforeAll(() => {
    project = newProject("project");
    const [packed] = JSON.parse(run(ROOT, "npm", "pack", "--json", "--pack-destination", project));
    tarball = join(project, packed.filename);
    files = packed.files.map(({ path }) => path);
    run(project, "npm", "install", tarball);
    cpSync(CONSUMER, project, { recursive: true });
  });

  test("holds no tests, and publint and attw find nothing wrong", () => {
    expect(files.filter((path) => /\.test\./.test(path))).toEqual([]);
    run(project, tool("publint"), "run", tarball, "--strict");
    run(project, tool("attw"), tarball, "--profile", "esm-only", "--no-definitely-typed");
  });

  test("holds only declarations that type-check with what it installs", () => {
    const declarations = files.filter((path) => path.endsWith(".d.ts")).map((path) => `node_modules/parlour/${path}`);
    writeFileSync(
      join(project, "declarations.json"),
      JSON.stringify({ extends: "./tsconfig.json", compilerOptions: { noEmit: true }, files: declarations }),
    );
    run(project, tool("tsc"), "--project", "declarations.json");
  });

  test("gives a command that runs each engine and serves the app", async () => {
    await expectCommandToWork(join(project, "node_modules/.bin/parlour"));
  });

  test("installs globally too", async () => {
    const prefix = newFolder("global");
    run(prefix, "npm", "install", "--global", "--prefix", prefix, tarball);
    await expectCommandToWork(join(prefix, "bin/parlour"));
  });

  test("gives imports that type-check, declarations included, and run in Node", () => {
    expectImportsToWork(project);
  });

  test("gives imports and an element that run in a browser after a Vite build with no settings", async () => {
    run(project, tool("vite"), "build");
    const server = await preview({ root: project, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    const browser = await chromium.launch({ executablePath: inject("chromium") });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const printed = new Promise((resolve, reject) => {
      page.on("console", (message) => message.type() === "log" && resolve(message.text()));
      page.on("pageerror", reject);
    });
    const [answers] = await Promise.all([printed, page.goto(server.resolvedUrls.local[0])]);
    expect(JSON.parse(answers)).toEqual(ANSWERS);
    await page.locator("parlour-life").getByText("Gen 1,103 · Pop 116").waitFor();
  });
});

describe("a git URL", () => {
  let url: string;

  beforeAll(() => {
    url = gitUrl();
  });

  test("builds itself as it installs, and gives the command and the imports", async () => {
    const project = newProject("project from git");
    run(project, "npm", "install", url);
    await expectCommandToWork(join(project, "node_modules/.bin/parlour"));
    cpSync(CONSUMER, project, { recursive: true });
    expectImportsToWork(project);
  });

  test("is refused globally, where npm would leave a broken link, and names the cure", () => {
    const prefix = newFolder("global from git");
    const { status, stderr } = attempt(prefix, "npm", "install", "--global", "--prefix", prefix, url);
    expect([status, stderr]).toEqual([1, expect.stringContaining("Run the same command with --install-links")]);
  });
});
