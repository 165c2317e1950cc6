import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";

const PROBE = [process.execPath, "--import", "tsx", join(import.meta.dirname, "testing/probe.ts")];

/** Runs a line of shell in which `probe` is the command. */
function shell(line, env = {}) {
  const script = `set -o pipefail; words=("$@"); probe() { "\${words[@]}" "$@"; }; ${line}`;
  return spawnSync("bash", ["-c", script, "bash", ...PROBE], { encoding: "utf8", env: { ...process.env, ...env } });
}

test("bad input has status 1, its place, and no power over the terminal", () => {
  const { status, stdout, stderr } = shell("probe refuse --json");
  expect([status, stderr]).toEqual([1, "error: a.csv, line 3: No ball is \uFFFD[2J11.\n"]);
  expect(JSON.parse(stdout)).toMatchObject({ problems: [{ code: "bad-ball", file: "a.csv", line: 3 }] });
});

test("a bug shows its stack only on request", () => {
  expect(shell("probe crash").stderr).toMatch(/^error: Parlour failed .*PARLOUR_DEBUG=1.*\n$/);
  expect(shell("PARLOUR_DEBUG=1 probe crash").stderr).toContain("    at ");
});

test("good records are reported beside the problems, and large integers stay exact", () => {
  const stderr = "warning: Doubtful.\nerror: line 2: Bad.\n";
  expect(shell("probe partial")).toMatchObject({ status: 1, stdout: "one good row\n", stderr });
  expect(JSON.parse(shell("probe partial --json").stdout)).toMatchObject({
    population: "18446744073709551616",
    warnings: [{ code: "doubt" }],
    problems: [{ code: "bad-row" }],
  });
});

test("a closed pipe is no failure", () => {
  expect(shell("probe flood | head -1")).toMatchObject({ status: 0, stdout: "line\n", stderr: "" });
});

test("endless standard input is refused at the limit", () => {
  expect(shell("yes | probe read").stderr).toBe("error: standard input: The file is past the limit of 10 bytes.\n");
});

test("a write that fails halfway leaves the old file, and nothing else", () => {
  const folder = scratchFolder();
  const FILE = join(folder, "out.txt");
  writeFileSync(FILE, "old");
  const { status, stderr } = shell('ulimit -f 1000; probe write "$FILE"', { FILE });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Cannot write it")]);
  expect([readFileSync(FILE, "utf8"), readdirSync(folder)]).toEqual(["old", ["out.txt"]]);
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s in mid-write ends the command, and leaves a whole file and no draft", (signal, status) => {
  const folder = scratchFolder();
  const FILE = join(folder, "out.txt");
  expect(shell(`probe writeUnderSignal "$FILE" ${signal}; echo $?`, { FILE }).stdout).toBe(`${status}\n`);
  expect([readFileSync(FILE, "utf8"), readdirSync(folder)]).toEqual(["new", ["out.txt"]]);
});

test("piped lines come without a prompt, under any ending", () => {
  const { stdout, stderr } = shell(String.raw`printf '\xEF\xBB\xBFa\r\n\nb' | probe echo`);
  expect([stdout, stderr]).toEqual(["[a]\n[]\n[b]\n", ""]);
});

test("a line is answered at once, and leaving the loop ends the process though the pipe is open", async () => {
  const child = spawn(PROBE[0], [...PROBE.slice(1), "echo"]);
  onTestFinished(() => void child.kill());
  child.stdin.write("rock\n");
  expect(String(await once(child.stdout, "data"))).toBe("[rock]\n");
  child.stdin.write("quit\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});
