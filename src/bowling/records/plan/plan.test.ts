import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../../core/testing/workbook.ts";
import { bowlerStats, joinScores, planScores, readScores, writeScores } from "../../index.ts";
import { bytes } from "../../testing/games.ts";

const read = (file, options) => readScores(typeof file === "string" ? bytes(file) : file, options);
const codes = (list) => list.map(({ code }) => code).join();

/** Each bowler's games, and after a bar the codes of the warnings and problems. */
async function summary(file, options) {
  const { games, warnings, problems } = await read(file, options);
  const names = [...new Set(games.map(({ bowler }) => bowler))];
  const lists = names.map(
    (name) => `${name ?? "?"} ${games.filter(({ bowler }) => bowler === name).map(({ total }) => total)}`,
  );
  return [lists.join("; "), codes([...warnings, ...problems])].filter(Boolean).join(" | ");
}

const TWO = "Bowler,G1,G2\nUna,141,158\nVic,103,124\n";
const BOTH = "Una 141,158; Vic 103,124";

describe("rows of totals", () => {
  test.each([
    ["Scratch,244,282\nHandicap,77,77\nTotal,321,359", BOTH],
    ["Hdcp,77,77\nTeam total,321,359", BOTH],
    ["Average,122,141\nHigh,141,158", `${BOTH} | row-ignored`],
    ["Wrens total,244,282", BOTH],
    [",244,282", BOTH],
    ["Total,390,402", `${BOTH} | row-ignored`],
    ["Sum,187,201", `${BOTH}; Sum 187,201 | doubtful-row`],
    ["Average,187,201", `${BOTH}; Average 187,201 | doubtful-row`],
    ["Yhteensä,244,282", `${BOTH}; Yhteensä 244,282 | doubtful-row`],
    ["Max,133,190", `${BOTH}; Max 133,190`],
    ["Wyn;150;160", `${BOTH} | row-ignored`],
  ])("%j", async (rows, expected) => expect(await summary(TWO + rows)).toBe(expected));

  test("are judged team by team, with or without a header", async () => {
    const teams = "Una 141 158\nVic 103 124\nTotal 244 282\nWyn 90 95\nXia 110 111\nTotal 200 206";
    for (const text of [teams, `Name G1 G2\n${teams}`])
      expect(await summary(text)).toBe(`${BOTH}; Wyn 90,95; Xia 110,111`);
  });

  test("the caller settles a name, whatever its figures", async () => {
    expect(await summary(`${TWO}Total,244,282`, { take: ["total"] })).toBe(`${BOTH}; Total 244,282`);
    expect(await summary(`${TWO}Sum,187,201`, { skip: ["Sum"] })).toBe(BOTH);
  });
});

test.each([
  ["Name,Avg,HDCP,-1-,-2-,Total\nUna,150,63,141,158,299", "Una 141,158"],
  ["Name,Ka,Eka,Toka,Yht\nUna,150,141,158,299\nVic,110,103,124,227", `${BOTH} | unused-figures`],
  ["Nimi,Eka,Toka\nUna,141,158", "Una 141,158 | unknown-headings"],
  ["Name,Morning,Evening,Total\nUna,141,158,299", "Una 141,158"],
  ["Name,Score,Rematch\nUna,141,158", "Una 141 | unused-figures"],
  ["Name,G1,G2,Series\nUna,,158,299\nVic,,124,124", "Una 158; Vic 124 | wrong-series"],
  ["Name,Frames,Score\nUna,10,141", "Una 141"],
  ["Surname,Name,G1\nRoe,Una,141\nPoe,Una,158", "Una Roe 141; Una Poe 158"],
  ["Last,First,G1\nRoe,Una,141", "Una Roe 141"],
  [",G1,G2\nUna,141,158", "Una 141,158"],
  ["Date,Kuka,Score\n2026-01-05,Una,141", "? 141 | no-bowler-column"],
  ["Date,X,007,Max\n2026-01-05,141,158,103", "X 141; 007 158; Max 103 | bowler-columns"],
  ["0042,141,158\nX,90,95\nVic,103,124", "0042 141,158; X 90,95; Vic 103,124"],
  ["Bowler,Note,G1\nUna,,141\nVic,BLIND,130\nWyn (absent),,120", "Una 141"],
  ['[{"name":"Una","games":[141,130],"flags":["","B"]},{"name":"Vic","blind":true,"games":[120]}]', "Una 141"],
  [`${TWO}Wyn,p170,p180`, `${BOTH} | pacer`],
  [`${TWO}Wyn,0,0`, `${BOTH} | zeros-as-absence`],
  [`${TWO}Wyn,0,99`, `${BOTH}; Wyn 0,99 | zero-game`],
  ["Bowler,Date,Score\nUna,2026-01-05,141\n,2026-01-12,158", "Una 141,158 | no-bowler"],
  ["| Name | G1 |\n|-|-|\n| Una | 141 |\n\n---\n\nNext week: lanes 3 and 4", "Una 141"],
  ["Name,1,2,3,4,5,6,7,8,9,10\nUna,6 / 4,10,3 / 0,0 / 0,0 / 0,0 / 0,0 / 0,0 / 0,0 / 0,7 / 3 / 5", "Una 51"],
  ["Name,Frames,Score\nUna,8- 8- 8- 8- 8- 8- 8- 8- 8- X7,89", "Una 72 | wrong-total"],
])("reads %j", async (text, expected) => expect(await summary(text)).toBe(expected));

test("the caller can say what a 0 is", async () => {
  expect(await summary("Name,G1,G2\nWyn,0,0", { zeros: "games" })).toBe("Wyn 0,0");
  expect(await summary("Name,G1,G2\nWyn,0,99", { zeros: "absent" })).toBe("Wyn 99");
});

test("a date that is written once stands for the rows below it, but a forgotten one does not", async () => {
  const dates = async (rows) =>
    (await read(`Date,Week,Score\n${rows.join(",141\n")},141`)).games.map(({ date }) => date?.slice(8));
  expect(await dates(["2026-01-05,", ",", "2026-01-12,", ","])).toEqual(["05", "05", "12", "12"]);
  expect(await dates(["2026-01-05,", "2026-01-05,", ","])).toEqual(["05", "05", undefined]);
  expect(await dates(["2026-01-05,1", ",2"])).toEqual(["05", undefined]);
});

test("a date far down the file settles the order of all", async () => {
  const { games, plan } = await read(`Date,Score\n${"01/02/2026,141\n".repeat(4500)}13/02/2026,141`);
  expect([games[0].date, plan.tables[0].dateOrder]).toEqual(["2026-02-01", "dmy"]);
});

test("season totals are refused as such", async () => {
  await expect(read("Name,Gms,Pins,Avg\nUna,2,299,149")).rejects.toMatchObject({ code: "season-totals", line: 1 });
});

test("nameless files are pooled with a warning, or take their bowlers from their names", async () => {
  const join = async (options) =>
    joinScores(
      await Promise.all(["a/una.csv", "vic.csv"].map((file, n) => read(`Score\n14${n}`, { file, ...options }))),
    );
  expect((await join()).warnings).toMatchObject([{ code: "pooled-games", remedies: [{ option: "bowlerFromName" }] }]);
  expect(await join({ bowlerFromName: true })).toMatchObject({
    games: [{ bowler: "una" }, { bowler: "vic" }],
    warnings: [],
  });
});

test("a five-pin letter on a fill ball says that the pins are recorded", async () => {
  const { games } = await read("Una: X X X X X X X X X XXA", { rules: "five-pin" });
  expect(bowlerStats(games)).toMatchObject([{ headPinHits: 12, racksWithPinData: 12 }]);
});

describe("workbooks", () => {
  const night = (a, b) => [
    ["Bowler", "G1"],
    ["Una", a],
    ["Vic", b],
  ];
  const weeks = [
    { name: "Wk 1", rows: night(141, 103) },
    { name: "Week 2", rows: night(158, 124) },
  ];

  test("every visible tab that holds scores is read, with the week from its name", async () => {
    const standings = {
      name: "Standings",
      rows: [
        ["Team", "Total"],
        ["Wrens", 5260],
      ],
    };
    const file = workbookOf([
      { name: "Notes", rows: [["Bring cake"]] },
      { name: "Old", state: "hidden", rows: night(1, 2) },
      ...weeks,
      standings,
    ]);
    const { games, plan, warnings } = await read(file);
    expect(games.map(({ week, total }) => [week, total])).toEqual([
      [1, 141],
      [1, 103],
      [2, 158],
      [2, 124],
    ]);
    expect(plan.tables.map(({ layout }) => layout)).toEqual(["skipped", "hidden", "columns", "columns", "skipped"]);
    expect(warnings).toMatchObject([{ code: "sheets-skipped", message: expect.stringContaining("Standings") }]);
    expect(await summary(file, { sheet: "old" })).toBe("Una 1; Vic 2");
  });

  test("a tab that repeats the others gets a warning, and a problem names its tab", async () => {
    const all = { name: "Season", rows: [...night(141, 103), ["Una", 158], ["Vic", 124]] };
    expect(codes((await read(workbookOf([...weeks, all]))).warnings)).toBe("repeated-games");
    expect((await read(workbookOf([weeks[0], { name: "Week 2", rows: night(158, 999) }]))).problems).toMatchObject([
      { tab: "Week 2", line: 3 },
    ]);
  });

  test("a formula with no value is a problem in a game's cell, and none in their sum", async () => {
    const text = (value) => `<c t="str"><v>${value}</v></c>`;
    const formula = "<c><f>1+1</f></c>";
    const xml = `<row>${["Name", "G1", "G2", "Total"].map(text).join("")}</row><row>${text("Una")}${text(141)}${formula}${formula}</row>`;
    expect((await read(workbookOf([{ xml }]))).problems).toMatchObject([
      { message: expect.stringContaining("cell C2") },
    ]);
  });
});

describe("a plan", () => {
  const SHEET = "Week 3\nName,Avg,G1,G2\nUna,150,141,158\nVic,110,103,124\nTotal,260,244,282";

  test("of version 1 is followed, edits and all", async () => {
    const plan = JSON.parse(readFileSync(new URL("../fixtures/plan-v1.json", import.meta.url), "utf8"));
    expect((await read(SHEET, { plan })).games).toMatchObject([{ bowler: "Una", week: 3, total: 150 }, { total: 141 }]);
  });

  test("gives the same result when it is passed back through JSON, and columns still override it", async () => {
    const plan = JSON.parse(JSON.stringify(await planScores(bytes(SHEET))));
    expect((await read(SHEET, { plan })).games).toEqual((await read(SHEET)).games);
    expect(await summary(SHEET, { plan, columns: { games: "G2" } })).toBe("Una 158; Vic 124");
  });

  test("is made even for a file that is refused", async () => {
    expect((await planScores(bytes("Bowler,Tulos\nUna,141"))).tables[0].columns).toMatchObject([
      { role: "bowler" },
      { role: "unused" },
    ]);
  });

  test.each([`${SHEET}\nWyn,1,2,3`, SHEET.replace("Avg,G1", "G1,Avg")])("is refused for another file", async (text) => {
    await expect(read(text, { plan: await planScores(bytes(SHEET)) })).rejects.toMatchObject({ code: "bad-plan" });
  });

  test.each([
    {},
    { version: 2, tables: [] },
    { version: 1, tables: [{ layout: "columns", columns: [{ column: 1, role: "x" }] }] },
  ])("%j is refused", (plan) => expect(read(SHEET, { plan })).rejects.toMatchObject({ code: "bad-plan" }));
});

test.each(["csv", "json"])("an export as %s carries each game's id", async (format) => {
  const games = [{ id: "007", bowler: "Zoë", rules: "tenpin", total: 0, finished: true }];
  const file = await writeScores({ games }, { format });
  expect(await read(file)).toMatchObject({ games, warnings: [] });
  expect(file[0] === 0xef).toBe(format === "csv");
});
