import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, scratchFolder } from "../../../test/support/command.ts";

const EXAMPLES = resolve(import.meta.dirname, "../../../examples/beats");
const beats = (words, options = {}) =>
  parlour(["beats", ...(words.split?.(" ") ?? words)], { cwd: EXAMPLES, ...options });

/** The names of a JSON value's fields, at every depth. A list is judged by its first item. */
function fieldsOf(value) {
  if (Array.isArray(value)) return `[${fieldsOf(value[0])}]`;
  if (typeof value !== "object" || value === null) return "";
  return `{${Object.keys(value)
    .sort()
    .map((key) => key + fieldsOf(value[key]))
    .join(" ")}}`;
}

test.each([
  ["make 3", "{moves[] rules warnings[]}"],
  [
    "rate matches.csv",
    "{cycles{degreesOfFreedom deviance finding pValue surprises[{expected games moves[] winRate}]} groups moves[{elo games group name rank standardError}] warnings[]}",
  ],
  [
    "field matches.csv --field Aggro=1",
    "{moves[{chanceBest covered name share standardError winRate}] verdict warnings[]}",
  ],
  [
    "lineup fighters.csv --ours Knight,Mage --theirs Monk,Rogue",
    "{chances[[]] exactWinRate ours[{decks[] share}] theirs[{decks[] share}] warnings[] winRate}",
  ],
  ["lineup fighters.csv --theirs Monk,Rogue", "{decks[] lineups[{decks[] winRate}] warnings[] winRate}"],
  ["list", "{bots[{description name}] games[{moves[] name}] warnings[]}"],
  [
    "analyze fighters.csv --tolerance 1%",
    "{cyclic moves[{dominatedBy[] exactMaxShare exactMinShare exactShare maxShare minShare name rank score share viable}]" +
      " scale scaleAssumed tolerance unique unit value verdict warnings[]}",
  ],
])("the JSON fields of %s", (words, fields) => {
  const { plan: _, ...json } = beats(`${words} --json`).json;
  expect(fieldsOf(json)).toBe(fields);
});

test("the JSON fields that --uncertainty adds", () => {
  const { moves, intervals, testNext } = beats("analyze matches.csv --uncertainty --draws 100 --json").json;
  expect(Object.keys(moves[0])).toEqual(expect.arrayContaining(["chanceUsed", "meanShare", "lowShare", "highShare"]));
  expect(fieldsOf({ intervals, testNext })).toBe(
    "{intervals[{games high low moves[] winRate}] testNext[{games moves[] worth}]}",
  );
});

test("rebalance does not write over its own input", () => {
  const [cwd, name] = [scratchFolder(), "chart.csv"];
  const text = readFileSync(join(EXAMPLES, "decks.csv"), "utf8");
  writeFileSync(join(cwd, name), text);
  expect(beats(["rebalance", name, "-o", `./${name}`], { cwd }).status).not.toBe(0);
  expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
});

test.skipIf(process.platform === "win32")("a program that gives no move is ended, and not only its shell", async () => {
  const cwd = scratchFolder();
  const program = "sleep 600 & echo $! > pid; wait";
  expect(beats(["tournament", "random", "--program", program, "--timeout", "1"], { cwd }).status).toBe(1);
  const pid = readFileSync(join(cwd, "pid"), "utf8").trim();
  // Where nothing reaps orphans, an ended process stays in the table as a zombie.
  await expect
    .poll(() => spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim())
    .toMatch(/^Z?$/);
});

test("the JSON fields of rebalance", () => {
  const { before, after, plan, ...rest } = beats("rebalance fighters.csv --handicaps --json").json;
  expect(plan.tables[0].layout).toBe("grid");
  expect([before.moves[5].viable, after.moves[5].viable]).toEqual([false, true]);
  expect(fieldsOf(rest)).toBe(
    "{atLeast cells[[]] changes[{after against before move}] handicaps[{handicap name}] moves[] scale smallest total warnings[]}",
  );
});

describe("ask", () => {
  test("answers without loading the solver, which analyze does load", () => {
    const env = { ...process.env, NODE_DEBUG: "esm" };
    const asked = beats("ask rps-weird thrice rock --play 3 --json", { env });
    expect([asked.json.beats, asked.stderr.includes("highs.mjs")]).toEqual([true, false]);
    expect(fieldsOf(asked.json)).toBe("{beats chance outcome warnings[]}");
    expect(beats("analyze rps", { env }).stderr).toContain("highs.mjs");
  });

  test("an unknown move is bad input", () => {
    const { status, json } = beats("ask armies.txt bow hrose --json");
    expect([status, json.problems[0].code]).toEqual([1, "unknown-move"]);
  });
});

describe("analyze", () => {
  test("gives the contract's fields for standard input, and the scale that it assumed", () => {
    const { status, json } = beats("analyze - --json", { input: ",a,b,c\na,50,60,45\nb,44,50,70\nc,55,30,50" });
    expect(status).toBe(0);
    expect(json).toMatchObject({
      value: "0",
      unique: true,
      scale: "100",
      scaleAssumed: true,
      warnings: [{ moves: ["a", "b"] }],
    });
    expect(json.moves[0]).toMatchObject({
      name: "a",
      share: 20 / 33,
      minShare: 20 / 33,
      maxShare: 20 / 33,
      exactShare: "20/33",
    });
  });

  test("--require-viable fails with the moves named, and still reports and draws", () => {
    const picture = join(scratchFolder(), "well.svg");
    const { status, json } = beats(["analyze", "well", "--require-viable", "--json", "-o", picture]);
    expect([status, json.moves.length, json.problems]).toMatchObject([1, 4, [{ code: "not-viable", moves: ["rock"] }]]);
    expect(readFileSync(picture, "utf8")).toMatch(/^<svg/);
  });

  test("a fault names its file and line", () => {
    const { status, stderr } = beats("analyze -", { input: "a beats b\nb beats a" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("standard input, line 2")]);
  });
});

test("rebalance leaves its output alone when it fails, and writes a viable chart when it does not", () => {
  const output = join(scratchFolder(), "new.md");
  writeFileSync(output, "mine");
  const words = ["rebalance", "fighters.csv", "--step", "0.5", "--target", "uniform", "-o", output, "--json", "--lock"];
  expect([beats([...words, "Golem"]).status, readFileSync(output, "utf8")]).toEqual([1, "mine"]);
  const { changes } = beats([...words, "golem:knight"]).json;
  expect(changes.filter(({ move, against }) => move === "Golem" && against === "Knight")).toEqual([]);
  expect(beats(["analyze", output, "--require-viable"]).status).toBe(0);
});

test("play takes first letters, and goes on after a slip", () => {
  const { json } = beats("play --bot copycat --throws 3 --json", { input: "r\nnope\nP\n\nsc\nrock\n" });
  expect(json.rounds.map(({ first, outcome }, turn) => (turn === 0 ? first : [first, outcome]))).toEqual([
    "rock",
    ["paper", 1],
    ["scissors", 1],
  ]);
  expect(json.problems).toMatchObject([{ code: "unknown-move" }]);
  expect(fieldsOf({ ...json, problems: [] })).toBe(
    "{losses problems[] rounds[{first outcome second}] seed ties warnings[] wins}",
  );
});

test("bot moves first, answers each line, and stops at a bad one", () => {
  const { status, stdout, stderr } = beats("bot counter --seed 1", { input: "rock\r\nPaper\nstone\nrock\n" });
  expect([status, stdout.split("\n").slice(1), stderr]).toEqual([
    1,
    ["paper", "scissors", ""],
    expect.stringContaining("line 3"),
  ]);
});

describe("a tournament", () => {
  const against = (program, seconds = "30") =>
    beats([
      ..."tournament cycle --matches 2 --throws 50 --json".split(" "),
      "--program",
      program,
      "--timeout",
      seconds,
    ]);

  test("plays an outside program", () => {
    const { json } = against(`copy="${process.execPath}" line-bot.mjs`);
    const [winner, loser] = json.standings;
    expect(fieldsOf(json)).toBe(
      "{matches seed standings[{against[{high low mean name}] high low mean name}] throws warnings[]}",
    );
    expect([winner.name, loser.name]).toEqual(["cycle", "copy"]);
    expect(winner.mean).toBeGreaterThanOrEqual(48);
  });

  test.each([
    ["echo rock; echo oops >&2", /ended before.*oops/],
    ["echo stone", /bad throw/],
    ["read first", /no move in 1 s/, "1"],
  ])("names a program that fails: %s", (program, message, seconds) => {
    const { status, json } = against(program, seconds);
    expect([status, json.problems[0].message]).toEqual([1, expect.stringMatching(message)]);
  });
});
