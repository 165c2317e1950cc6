import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlour, scratchFolder } from "../../../test/support/command.ts";

const score = (args, options) => parlour(["bowling", "score", ...args], options);
const FILE = "Bowler,Frames\nAnn,X 7/ 9- X -8 8/ -6 X X X81\nBen,X 87\nAnn,S81 X\n";

test("prints a scoresheet, and what an unfinished game can still do", () => {
  const { stdout, status } = score(["X", "S8/", "9-", "--target", "260"]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/X +│ ⑧ \/ │ 9 - [\s\S]* 20 │ +39 │ +48 [\s\S]*best finish is 258\. 260 is out of reach/),
  ]);
});

test("a game may start with a miss", () => {
  expect(score(["-/ -5", "--json"]).json).toMatchObject({
    games: [{ total: 15, finished: false, running: [10, 15, ...Array(8).fill(null)], maxPossible: 255 }],
    problems: [],
  });
});

test("takes counts as a JSON list", () => {
  expect(score(["[15, 13, 0, 2, 5]", "--rules", "five-pin", "--json"]).json.games).toMatchObject([
    { total: 43, maxPossible: 43 + 30 + 7 * 45 },
  ]);
});

test("gives every field of a game", () => {
  const input = "Bowler,Team,Event,Date,Week,Game,Baker,Marks\nAnn,Owls,Cup,2026-03-14,2,3,Ann/Ben,X S81";
  expect(score(["-", "--target", "300", "--json"], { input }).json).toEqual({
    plan: { version: 1, tables: [expect.objectContaining({ layout: "columns", headerLine: 1 })] },
    games: [
      {
        bowler: "Ann",
        team: "Owls",
        event: "Cup",
        date: "2026-03-14",
        week: 2,
        game: 3,
        frameBowlers: Array(5).fill(["Ann", "Ben"]).flat(),
        file: "standard input",
        line: 2,
        rules: "tenpin",
        marks: "X S81",
        total: 28,
        finished: false,
        running: [19, 28, ...Array(8).fill(null)],
        maxPossible: 268,
        splits: 1,
        needed: expect.objectContaining({ status: "out-of-reach" }),
      },
    ],
    warnings: [],
    problems: [],
  });
});

test.each([
  [["10,5,6"], 1, { code: "impossible-ball", frame: 2 }],
  [["missing.csv"], 1, { code: "cannot-read" }],
  [["X", "--rulse", "duckpin"], 2, { message: expect.stringContaining("--rules") }],
  [["X", "--", "9-"], 2, { message: expect.stringContaining("in quotes") }],
  [["X", "-o", "sheet.png"], 2, { code: "bad-usage" }],
])("%j fails with status %i", (args, status, problem) => {
  expect(score(["--json", ...args])).toMatchObject({ status, json: { problems: [problem] } });
});

test("reports a file's good games beside its problems", () => {
  const { status, json, stderr } = score(["-", "--json"], { input: FILE });
  expect([status, json.games.map(({ total }) => total)]).toEqual([1, [167, 9]]);
  expect(stderr).toContain("standard input, line 3: Frame 2");
});

test("writes many games in batches, as one JSON document", () => {
  expect(score(["-", "--json"], { input: "Ann: X 7/ 9-\n".repeat(4500) }).json.games).toHaveLength(4500);
});

test("stats gives each rate's basis, writes a sheet, and never writes over its input", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.csv"), FILE);
  const stats = (...args) => parlour(["bowling", "stats", "a.csv", ...args], { cwd });
  expect(stats("-o", "a.svg").stdout).toMatch(/Strikes +46\.2% +6 of 13 racks/);
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toContain("<circle");
  expect(stats("--json").json.bowlers).toMatchObject([
    { name: "Ann", games: 1, average: 167, racks: 13, strikes: 6, spareChances: 7, spares: 2 },
  ]);
  expect([stats("-o", "./a.csv").status, readFileSync(join(cwd, "a.csv"), "utf8")]).toEqual([2, FILE]);
});
