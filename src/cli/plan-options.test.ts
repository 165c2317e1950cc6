import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlour, scratchFolder } from "../../test/support/command.ts";

const SHEET = "Name,Eka,Score\nZoë,120,150\nSum,130,170\n";

test("a warning's remedies are flags, and each does what it says", () => {
  const { stdout, stderr } = parlour(["bowling", "stats", "-"], { input: SHEET });
  expect(stdout).toContain("\nRead 2 games: Name is the bowler; Score is the score; not used: Eka.\n");
  const flags = Array.from(stderr.matchAll(/Use (--\w+) (\S+)/g), ([, flag, value]) => [flag, value]).flat();
  expect(flags).toEqual(["--column", "unused=2", "--skip", "Sum"]);
  expect(parlour(["bowling", "stats", "-", ...flags, "--json"], { input: SHEET }).json).toMatchObject({
    bowlers: [{ name: "Zoë" }],
    warnings: [],
  });
});

test("what --json prints can be edited and passed back, and a CSV export is marked for Excel", () => {
  const [plan, output] = ["plan.json", "out.csv"].map((name) => join(scratchFolder(), name));
  writeFileSync(
    plan,
    parlour(["bowling", "score", "-", "--json"], { input: SHEET }).stdout.replace(/"unused"|"total"(?!:)/g, '"games"'),
  );
  const { json } = parlour(["bowling", "score", "-", "--plan", plan, "-o", output, "--json"], { input: SHEET });
  expect(json.games.map(({ total }) => total)).toEqual([120, 150, 130, 170]);
  expect(readFileSync(output, "utf8")).toMatch(/^\uFEFFBowler.*\nZoë/);
});

test("Beats takes columns too, and gives its plan", () => {
  const columns = ["move=x", "opponent=y", "opponent-score=v", "score=u"].flatMap((one) => ["--column", one]);
  const { json } = parlour(["beats", "analyze", "-", ...columns, "--json"], { input: "x,y,u,v\nOwl,Fox,1,3\n" });
  expect(json.moves.map(({ share }) => share)).toEqual([0, 1]);
  expect(json.plan.tables[0].columns.map(({ role }) => role)).toEqual(["move", "opponent", "score", "opponentScore"]);
});
