// The built command among other Unix tools.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, parlour, scratchFolder } from "../../test/support/command.ts";

test("a file is still written after the reader of the table has gone", () => {
  const cwd = scratchFolder();
  const script = 'set -o pipefail; "$0" "$1" life run glider -g 20000 --every 1 -o far.rle | head -1';
  const ran = spawnSync("bash", ["-c", script, process.execPath, COMMAND], { cwd, encoding: "utf8" });
  expect(ran).toMatchObject({ status: 0, stdout: "generation,population\n", stderr: "" });
  expect(readFileSync(join(cwd, "far.rle"), "utf8")).toContain("Pos=5000,5000 Gen=20000");
});

test.each([
  "life run glider --size 4097 -o big.png",
  "invaders serve --batch 4097",
  "asteroids serve --max-frames 5000001",
])("%s is past a limit, which is bad input", (words) => {
  const { status, stderr } = parlour(words.split(" "), { cwd: scratchFolder() });
  expect([status, stderr]).toEqual([1, expect.stringContaining("is past the limit of")]);
});

test("control codes in an argument or in JSON do not reach the terminal", () => {
  expect(parlour(["life", "run", "glider", "-g", "\x1b[2J"]).stderr).toContain("\uFFFD[2J");
  const { stdout, json } = parlour(["life", "run", "no\x9b2J", "--json"]);
  expect([stdout.includes("\x9b"), json.problems[0].file]).toEqual([false, "no\x9b2J"]);
});
