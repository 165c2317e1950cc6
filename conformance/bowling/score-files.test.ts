import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parlour } from "../../test/support/command.ts";
import { outsideData } from "../outside-data.ts";

const expected = JSON.parse(readFileSync(outsideData("bowling/expected.json"), "utf8"));
const run = (command, name) => parlour(["bowling", command, outsideData(`bowling/${name}`), "--json"]);

test.each(Object.entries(expected))(
  "%s gives its totals, problems and splits",
  (name, { totals, problems = [], splits }) => {
    const { status, json } = run("score", name);
    expect(json.games.map(({ total }) => total)).toEqual(totals);
    expect(json.problems).toMatchObject(problems);
    expect(status).toBe(problems.length > 0 ? 1 : 0);
    if (splits) expect(json.games.reduce((sum, game) => sum + game.splits, 0)).toBe(splits);
  },
);

test("leaves that became dates give the same statistics, with a warning", () => {
  const [clean, spoilt] = [run("stats", "app-export.csv").json, run("stats", "app-export-via-spreadsheet.csv").json];
  expect(spoilt.bowlers).toEqual(clean.bowlers);
  expect([clean.warnings, spoilt.warnings]).toMatchObject([[], [{ code: "leaves-were-dates" }]]);
});
