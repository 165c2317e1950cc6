import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readBylaws, readScores, scoreLeague } from "../../../bowling/index.ts";
import { firstRows } from "../../../core/sheet/model.ts";
import { readSheets } from "../../../core/sheet.ts";
import { leagueSite } from "./site.ts";

test("a site has a page for every week, team and bowler, no broken link, and every name as text", async () => {
  const teams = [
    { name: "<b>Owls</b>", bowlers: { "=1+1": { average: 150, number: "98765" }, "../Zoë": 130 } },
    { name: "1.5", bowlers: { "Zoe!": 180, 王: 110 } },
  ];
  const rows = [1, 2].flatMap((week) => ["'=1+1", "../Zoë", "Zoe!", "王"].map((name) => `${week},${name},150,160`));
  const bylaws = await readBylaws(Buffer.from(JSON.stringify({ teams, games: 2, weeks: 6 })));
  const scores = await readScores(Buffer.from(`Week,Bowler,G1,G2\n${rows.join("\n")}`));
  const site = await leagueSite(bylaws, scoreLeague(bylaws, scores));
  expect([...site.keys()].filter((name) => /^(?:week|team|bowler)/.test(name)).join(" ")).toBe(
    "week-1.html week-2.html team-b-owls-b.html team-1-5.html bowler-1-1.html bowler-zoe.html bowler-zoe-2.html bowler.html",
  );
  const pages = [...site.values()].filter((content) => typeof content === "string").join("");
  expect(Array.from(pages.matchAll(/href="(.*?)"/g), ([, link]) => link).filter((link) => !site.has(link))).toEqual([]);
  expect(pages).not.toMatch(/<b>|98765|NaN|undefined/);
  expect(site.get("bowler-zoe.html").match(/<circle/g)).toHaveLength(4);

  const workbook = site.get("standings.xlsx");
  const [standings, averages] = await readSheets(workbook);
  expect(firstRows(standings, 3)[1].cells.slice(0, 3)).toEqual(["1", "<b>Owls</b>", "3"]);
  expect(firstRows(averages, 2)[1].cells.slice(1, 3)).toEqual(["=1+1", "155"]);
  const parts = unzipSync(workbook);
  expect(new TextDecoder().decode(parts["xl/sharedStrings.xml"])).toMatch(/>1\.5<.*>=1\+1</s);
});
