import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlour, scratchFolder } from "../../../test/support/command.ts";

function exampleLeague() {
  const cwd = scratchFolder();
  cpSync(join(import.meta.dirname, "../../../examples/bowling/league"), cwd, { recursive: true });
  return { cwd, run: (...args) => parlour(["bowling", ...args], { cwd }) };
}

test("a copy of the example gives its standings as text, a page and CSV", () => {
  const { cwd, run } = exampleLeague();
  expect(run("league", "bylaws.yaml", "-o", "sheet.html")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Next: week 5, 2026-09-29"),
  });
  expect(readFileSync(join(cwd, "sheet.html"), "utf8")).toContain("José Álvarez");
  run("league", ".", "--week", "2", "-o", "sheet.csv");
  expect(readFileSync(join(cwd, "sheet.csv"), "utf8")).toContain("after week 2");
});

test("a name on no roster is a problem, and the other standings are still given", () => {
  const { cwd, run } = exampleLeague();
  writeFileSync(join(cwd, "scores/week 5.csv"), "Name;Game 1;Game 2;Game 3\nAnn Lea;150;160;170\n");
  expect(run("league", "bylaws.yaml", "--json")).toMatchObject({
    status: 1,
    json: {
      week: 4,
      standings: { length: 5 },
      problems: [{ file: "scores/week 5.csv", line: 2, message: expect.stringContaining('"Ann Lee"') }],
    },
  });
});

test("makes a schedule without bylaws", () => {
  expect(parlour(["bowling", "schedule", "--teams", "3", "--weeks", "1"]).stdout).toMatch(/1 v 2 +3 \(bye\)/);
  expect(parlour(["bowling", "schedule", "--teams", "4", "--json"]).json.weeks).toHaveLength(6);
});

test("a season starts from a roster, and another from it, but never over one", () => {
  const cwd = scratchFolder();
  const run = (...args) => parlour(["bowling", ...args], { cwd });
  writeFileSync(join(cwd, "roster.csv"), "Team,Bowler,Average\nOwls,Ann,150\nFoxes,Cy,\n");
  expect(run("start", "roster.csv", "-o", "one", "--handicap", "90/220").status).toBe(0);
  expect(run("start", "roster.csv", "-o", "one")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("there already"),
  });
  writeFileSync(join(cwd, "one/scores/week 1.csv"), "Bowler,G1,G2,G3\nAnn,150,150,150\nCy,100,110,121");
  expect(run("start", "--from", "one", "-o", "two").status).toBe(0);
  expect(run("recap", "two", "--json").json.sheets[0].teams).toMatchObject([
    { handicaps: [63, 63, 63] },
    { bowlers: [{ average: 110 }] },
  ]);
  expect(run("stats", "one/scores", "--carry", "Cy=669/7", "--json").json.bowlers[1]).toMatchObject({
    games: 10,
    average: 100,
  });
});

test("money looks back to a week", () => {
  const { accounts, isFinal } = parlour(["bowling", "money", "examples/bowling/season", "--week", "2", "--json"]).json;
  expect([isFinal, accounts[1]]).toMatchObject([false, { name: "Tom Reed", due: 4000, paid: 2000, owes: 2000 }]);
});
