import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { inTerminal } from "./testing/in-terminal.ts";

const RESTORED = "\x1b[<u\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l<cooked>";
const folder = mkdtempSync(join(tmpdir(), "parlour-"));
const app = join(folder, "app.mjs");

beforeAll(() => build({ input: join(import.meta.dirname, "testing/app.ts"), platform: "node", output: { file: app } }));
afterAll(() => rmSync(folder, { recursive: true }));

async function started() {
  const terminal = inTerminal([app]);
  await terminal.shows("none");
  return terminal;
}

describe.skipIf(process.platform === "win32")("runFullScreen", () => {
  it.each([
    ["quitting", { keys: "q" }, 0, "work saved"],
    ["Ctrl-C", { keys: "\x03" }, 130, "work saved"],
    ["Ctrl-C in the kitty protocol", { keys: "\x1b[99;5u" }, 130, "work saved"],
    ["SIGTERM", { signal: "SIGTERM" }, 143, "work saved"],
    ["SIGHUP, which comes again during the saving", { signal: "SIGHUP" }, 129, "work saved"],
    ["process.exit", { keys: "x" }, 7, ""],
    ["an error in the app", { keys: "t" }, 1, "thrown in a handler"],
    ["an error elsewhere", { keys: "u" }, 1, "not valid JSON"],
  ])("restores the terminal, once, after %s", async (_, { keys, signal }, expectedStatus, message) => {
    const terminal = await started();
    if (keys) terminal.type(keys);
    else terminal.signal(signal);
    const { status, output } = await terminal.ended();
    expect([status, output.split(RESTORED).length, output.split("<raw>").length]).toEqual([expectedStatus, 2, 2]);
    expect(output).toContain(message);
  });

  it("hands the terminal back for Ctrl-Z, and draws everything again afterwards", async () => {
    const terminal = await started();
    terminal.type("\x1a");
    await terminal.shows(RESTORED);
    terminal.signal("SIGCONT");
    await terminal.shows("none", 2);
    terminal.type("q");
    expect((await terminal.ended()).output.match(/<raw>|<cooked>/g).join("")).toBe("<raw><cooked><raw><cooked>");
  });

  it("ends without taking the terminal again when it is killed while suspended", async () => {
    const terminal = await started();
    terminal.type("k");
    const { status, output } = await terminal.ended();
    expect([status, output.split("<raw>").length]).toEqual([143, 2]);
  });

  it("passes on releases and a lone Escape, and tells the app when the terminal has the kitty protocol", async () => {
    const terminal = await started();
    terminal.type("\x1b[?15u\x1b[1;1:3C");
    await terminal.shows("right:release");
    terminal.type("\x1b");
    await terminal.shows("escape:press");
    terminal.type("q");
    expect((await terminal.ended()).output).toContain("exact");
  });
});
