import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { COMMAND, parlour, scratchFolder } from "../../../test/support/command.ts";
import { inTerminal } from "../terminal/testing/in-terminal.ts";

const SAMPLE = join(import.meta.dirname, "../../invaders/fixtures/two-players-v1.replay");
const SAMPLE_FRAMES = 8572;
const invaders = (words, options) => parlour(["invaders", ...words.split(" ")], options);
const replay = (words, options) => parlour(["invaders", "replay", SAMPLE, ...words.split(" ")], options);

describe("invaders run", () => {
  it("reports every field, with the rack where the arcade has it at frame 1431", () => {
    expect(invaders("run --frames 1431 --practice --json").json).toEqual({
      frame: 1431,
      score: 0,
      lives: 3,
      wave: 1,
      over: false,
      rack: { x: 8, y: 144, alive: 55 },
      player: 1,
      scores: [0],
      warnings: [],
      settings: {
        players: 1,
        lives: 3,
        extraLifeAt: 1500,
        highScore: 0,
        practice: true,
        autoFire: false,
        prompt: false,
        farShieldBug: false,
      },
    });
  });

  it("stops when the game is over, and saves a replay that gives the same result", () => {
    const cwd = scratchFolder();
    const { json } = invaders("run --frames 1,000,000 --bot random --seed 5 -o a.replay --json", { cwd });
    expect(json).toMatchObject({ over: true, lives: 0 });
    expect(json.score).toBeGreaterThan(0);
    expect(invaders("replay a.replay --json", { cwd }).json).toEqual(json);
  });

  it("pipes a replay, whose report names the settings that helped", () => {
    const input = invaders("run --frames 3600 --practice --lives 6 -o -").stdout;
    expect(invaders("replay -", { input }).stdout).toMatch(/Frame +3600 \(1:00\)\nSettings +practice, 6 lives/);
  });

  it.each([
    ["run --frames 9 --bot clever", 2, "idle, random, hunter"],
    ["run --frames 9 -o a.txt", 2, "ends in .replay"],
    ["run --frames 9 -o missing/a.replay", 1, "no such file or folder"],
    ["play -o folder.replay", 1, "it is a folder"],
    ["play", 2, "needs a terminal"],
  ])("refuses %s", (words, status, message) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "folder.replay"));
    expect(invaders(words, { cwd })).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("invaders replay", () => {
  it("writes a frame as a PNG", () => {
    const cwd = scratchFolder();
    replay("--frame 180 --scale 1 -o a.png", { cwd });
    const { width, height, data } = decode(readFileSync(join(cwd, "a.png")));
    expect([width, height]).toEqual([224, 256]);
    expect(new Set(data.subarray(239 * 224, 240 * 224))).toEqual(new Set([1]));
  });

  it("films every third frame, for five hundredths of a second each", () => {
    const cwd = scratchFolder();
    replay("--frame 600 --frames 30 -o a.gif", { cwd });
    const gif = readFileSync(join(cwd, "a.gif"), "hex");
    expect(gif.match(/21f904..0500/g)).toHaveLength(11);
  });

  it("reads a file that an editor has indented and saved as UTF-16", () => {
    const text = JSON.stringify(JSON.parse(readFileSync(SAMPLE, "utf8")), null, 2).replaceAll("\n", "\r\n");
    const input = Buffer.from(`\uFEFF${text}`, "utf16le");
    expect(invaders("replay - --json", { input }).json).toMatchObject({ frame: SAMPLE_FRAMES, scores: [150, 340] });
  });

  it("refuses a damaged replay by name, and writes no picture", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.replay"), readFileSync(SAMPLE, "utf8").replace('"inputs":"', '"inputs":"9'));
    const { status, json } = invaders("replay a.replay -o a.png --json", { cwd });
    expect([status, json.problems]).toMatchObject([1, [{ code: "damaged-replay", file: "a.replay" }]]);
    expect(existsSync(join(cwd, "a.png"))).toBe(false);
  });

  it.each([
    ["--frame 999999 -o a.png", 1, "the replay ends at frame"],
    ["-o a.jpg", 2, ".png or .gif"],
    ["--frame 3", 2, "needs -o or --watch"],
  ])("refuses %s", (words, status, message) => {
    expect(replay(words, { cwd: scratchFolder() })).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

describe.skipIf(process.platform === "win32")("in a terminal", () => {
  it("invaders play starts, pauses, and saves its replay even after Ctrl-C", async () => {
    const folder = scratchFolder();
    const terminal = inTerminal([COMMAND, "invaders", "play", "-o", join(folder, "a.replay")], {
      XDG_STATE_HOME: folder,
    });
    await terminal.shows("PARLOUR INVADERS");
    terminal.type("2");
    await terminal.shows("READY");
    terminal.type("p");
    await terminal.shows("PAUSED");
    terminal.type("\x03");
    expect(await terminal.ended()).toMatchObject({
      status: 130,
      output: expect.stringContaining("Score 0 to 0, best 0."),
    });
    expect(invaders("replay a.replay --json", { cwd: folder }).json.settings).toMatchObject({
      players: 2,
      prompt: true,
    });
  });

  it("invaders play saves its replay when the window is closed", async () => {
    const folder = scratchFolder();
    const path = join(folder, "a.replay");
    const terminal = inTerminal([COMMAND, "invaders", "play", "-o", path], { XDG_STATE_HOME: folder });
    terminal.type(" ");
    await terminal.shows("READY");
    terminal.closeWindow();
    terminal.type("p");
    await terminal.ended();
    expect(readFileSync(path, "utf8")).toContain('"prompt":true');
  });

  it("invaders replay --watch plays to the end, and then reports", async () => {
    const terminal = inTerminal([
      COMMAND,
      "invaders",
      "replay",
      SAMPLE,
      "--watch",
      "--frame",
      String(SAMPLE_FRAMES - 20),
    ]);
    await terminal.shows("END");
    terminal.type("q");
    expect(await terminal.ended()).toMatchObject({ status: 0, output: expect.stringContaining("0, game over") });
  });
});
