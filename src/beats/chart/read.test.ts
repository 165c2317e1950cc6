import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { analyze, createChart, editChart, formatChart, parseChart, parseRelation, readRelation } from "../index.ts";
import { antisymmetric, exactShares, namesFor, refusal } from "../testing/charts.ts";

const CYCLE = ["4/7", "1/7", "2/7"];
const CLEAN = ",Ann,Bob,Cat\nAnn,5,6,4.5\nBob,4,5,7\nCat,5.5,3,5\n";
const LIST = "deck,opponent,wins,losses\nAnn,Bob,60,40\nBob,Cat,35,15\nCat,Ann,22,18\n";
const NFG = 'NFG 1 R "t" { "A" "B" } { 2 2 } 3 -3 -2 2 -1 1 1 -1';
const OUTCOMES = 'NFG 1 D "" {"A" "B"} {{"x" "y \\"z\\""} {"" ""}} "note" {{"" 3/2, -3/2} {"o" -1e0 1}} 1 2 0 1';

/** One game as people save it, with its scale and the warnings that it should get. */
const FORMS = [
  [CLEAN, "10"],
  ["vs\tAnn\tBob\tCat\r\nAnn\t-\t60\t45\r\nBob\t40\t-\t70\r\nCat\t55\t30\t-\r\n", "100"],
  ["\uFEFF;Ann;Bob;Cat\rann ;0,5;0,6;0,45\r;;;\rBOB;0,4;0,5;0,7\rCat;0,55;0,3;0,5\r", "1"],
  ["Season 3, patch 2\n\n,Ann,Bob,Cat\nAnn,X,60%,45%\nBob,40%,X,70%\nCat,55%,30%,X\nSource: the forum", "100"],
  [
    "# Who beats whom\n\n| | Ann | Bob | Cat |\n|--|--|--|--|\n| **Ann** | – | 6-4 | 4.5–5.5 |\n| Bob | 4:6 | – | 7-3 |\n| Cat | 5.5-4.5 | 3-7 | – |",
    "10",
  ],
  [",Ann,Bob,Cat\nAnn,0,+2,−1\nBob,-2,0,4\nCat,1,-4,0", "signed"],
  [",Cat,Ann,Bob\nAnn,4.5,5,6\nBob,7,4,5\nCat,5,5.5,3", "10"],
  [
    "Title\n,,Ann,Bob,Cat,Total,Comment\n,Ann,5,6,4.5,15.5,good\n,Bob,4,5,7,16\n,Cat,5.5,3,5,13.5\n,Total,14.5,14,16.5",
    "10",
  ],
  ["#,Name,Ann,Bob,Cat\n1,Ann,,6,4.5\n2,Bob,4,,7\n3,Cat,5.5,3,", "10"],
  ["Cat,Bob,Ann,vs\n4.5,6,5,Ann\n7,5,4,Bob\n5,3,5.5,Cat", "10"],
  ["Ann Bob Cat\nAnn 5 6 4.5\nBob 4 5 7\nCat 5.5 3 5", "10"],
  ["Ann,Bob,Cat\n5,6,4.5\n4,5,7\n5.5,3,5", "10"],
  ["Ann,5,6,4.5\nBob,4,5,7\nCat,5.5,3,5", "10"],
  ["5e-1 6e-1 4.5e-1\n.4 .5 .7\n0.55 0.3 0.5", "1"],
  ["[[50,60,45],[40,50,70],[55,30,50]]", "100"],
  ["[\n  [5, 6, 4.5],\n  [4, 5, 7],\n  [5.5, 3, 5],\n]\n", "10"],
  ["[[ 0.  2. -1.]\n [-2.  0.\n   4.]\n [ 1. -4.  0.]]", "signed"],
  [",6,4.5\n4,,7\n5.5,3,", "10"],
  [",0,1,2\n0,5,6,4.5\n1,4,5,7\n2,5.5,3,5", "10"],
  [",D,L,X\nD,5,6,4.5\nL,4,5,7\nX,5.5,3,5", "10"],
  [",Ann,Bob,Cat\nAnn,0,3/5,9/20\nBob,2/5,0,7/10\nCat,11/20,3/10,0", "1"],
  [",Ann,Bob,Cat\nAnn,,60-40,18-22\nBob,40-60,,30-10-10\nCat,22-18,10-30-10,", "wins"],
  [",Ann,Bob,Cat\nAnn,,60% (100),45% (80)\nBob,40% (100),,70% (50)\nCat,55% (80),30% (50),", "100"],
  [LIST, "wins"],
  [CLEAN.replaceAll("Cat", "Score"), "10"],
  [`${CLEAN}Average,4.8,4.7,5.5`, "10", "row-ignored"],
  ["|Deck|Opp|Record|\n|-|-|-|\n|Ann|Bob|24-16|\n|Bob|Cat|28-12|\n|Cat|Ann|22-18|", "wins"],
  [",Ann,Bob,Cat,Win %\nAnn,,60,45,52.5\nBob,40,,70,55\nCat,55,30,,42.5", "100"],
  [
    "Exported 2026\nWins;Games;Deck A;Deck B\n20;40;Ann;Bob\n40;60;ann;Bob\n35;50;Bob;Cat\n22;40;Cat;Ann\n9;18;Cat;Cat",
    "wins",
  ],
  ["hero,enemy,won,lost,draws\nAnn,Bob,25,15,10\nBob,Ann,20,30,0\nBob,Cat,35,15,0\nCat,Ann,22,18,0", "wins"],
  ["Player,Deck,Opponent,Opponent's Deck,W,L\nJo,Ann,Al,Bob,60,40\nJo,Bob,Cy,Cat,35,15\nCy,Cat,Al,Ann,22,18", "wins"],
  ["Player 1,Player 2,P1 hero,P2 hero,Record\nJo,Al,Ann,Bob,60-40\nJo,Cy,Bob,Cat,35-15\nCy,Al,Cat,Ann,22-18", "wins"],
  ["deck,opponent,win %\nAnn,Bob,60\nBob,Cat,70\nCat,Ann,55", "100"],
  [
    `winner,loser\n${Object.entries({ "a,b": 24, "b,a": 16, "b,c": 28, "c,b": 12, "c,a": 22, "a,c": 18 })
      .map(([pair, times]) => `${pair}\n`.repeat(times))
      .join("")}`,
    "wins",
  ],
  [",A,B,C\nAnn,5,6,4.5\nBob,4,5,7\nCat,5.5,3,5", "10", "column-names"],
  [",CT,AN,BB\nAnn,4.5,5,6\nBob,7,4,5\nCat,5,5.5,3", "10", "column-names"],
  [",Ann,Bob,Cat\nAnn,5,6,4.5,15.5\nBob,4,5,7,16\nCat,5.5,3,5,13.5", "10", "column-ignored"],
  [",Ann,Bob,Cat\nAnn,,6,4.5\nBob,,,7\nCat,,,", "10", "blank-filled"],
  [",Ann,Bob,Cat\nAnn\nBob,40\nCat,55,30", "100", "blank-filled"],
  [",Bob,Cat\nAnn,6,4.5\nBob,,7", "10", "blank-filled"],
  [",Ann,Bob,Cat\nAnn,5,6.2,4.5\nBob,4.2,5,7\nCat,5.5,3,5", "10", "pair-mismatch"],
];

describe("forms", () => {
  test.each(FORMS)("%j", async (text, scale, warning) => {
    const { chart } = parseRelation(text);
    expect(await exactShares(chart)).toEqual(CYCLE);
    expect([chart.scale, ...new Set(chart.warnings.map(({ code }) => code))]).toEqual(
      warning ? [scale, warning] : [scale],
    );
    for (const format of ["csv", "tsv", "markdown"]) {
      const { moves, cells, games } = parseChart(formatChart(chart, { format }));
      expect([moves, cells]).toEqual([chart.moves, chart.cells]);
      expect(games).toEqual(chart.games);
    }
  });

  test("UTF-16, Windows-1252 and a workbook", async () => {
    const accented = CLEAN.replaceAll("Ann", "Zoé");
    const workbook = readFileSync(new URL("../fixtures/cycle.xlsx", import.meta.url));
    for (const bytes of [Buffer.from(`\uFEFF${accented}`, "utf16le"), Buffer.from(accented, "latin1"), workbook]) {
      const { chart } = await readRelation(bytes);
      expect([chart.moves[0], await exactShares(chart)]).toEqual(["Zoé", CYCLE]);
    }
  });

  test("words, ones and noughts, counts and multipliers", () => {
    expect(parseChart(",a,b,c\na,tie,win,L\nb,lose,D,W\nc,won,lost,-").cells[0]).toEqual([0, 1, -1]);
    expect(parseChart(",a,b,c\na,0,1,0\nb,0,0,1\nc,1,0,0").cells[0]).toEqual([0.5, 1, 0]);
    expect(parseChart(",a,b\na,,30\nb,10,", { scale: "wins" })).toMatchObject({
      cells: [
        [50, 75],
        [25, 50],
      ],
      games: [
        [0, 40],
        [40, 0],
      ],
    });
    expect(parseChart(",a,b\na,,2×\nb,½,1", { scale: "multiplier" }).cells).toEqual([
      [1, 2],
      [0.5, 1],
    ]);
  });

  test("names may stand in any column", () => {
    const rows = antisymmetric(6, (a, b) => a * b - 4).map((row, move) => [...row.toReversed(), `m${move}`]);
    const { moves, cells } = parseChart([[...namesFor(6).reverse(), "vs"], ...rows].join("\n"));
    expect([moves, cells[2]]).toEqual([namesFor(6), [4, 2, 0, 2, 4, 6]]);
  });

  test("counts are counts whatever the scale, and a pair that is only restated counts once", () => {
    expect(parseChart(LIST, { scale: "100" }).cells[1][2]).toBe(70);
    expect(parseChart("a,b,wins,losses\nx,y,6,4\ny,x,4,6").games[0][1]).toBe(10);
  });

  test("Gambit's two bodies", async () => {
    expect(await analyze(parseChart(NFG))).toMatchObject({ value: "1/7", moves: [{ exactShare: "3/7" }, {}] });
    expect(parseChart(OUTCOMES)).toMatchObject({
      moves: ["x", 'y "z"'],
      columnMoves: ["1", "2"],
      cells: [
        [1.5, 0],
        [-1, 1.5],
      ],
    });
  });
});

test("a pair that does not add up names both moves and its line", () => {
  expect(parseChart(CLEAN.replace("Cat,5.5", "Cat,6.5")).warnings).toMatchObject([
    { code: "pair-mismatch", moves: ["Ann", "Cat"], line: 2 },
  ]);
});

test.each([
  [CLEAN.replace("4,5,7", "4,5,seven"), { code: "bad-cell", line: 3, column: 4, moves: ["Bob", "Cat"] }],
  [CLEAN.replace("5,6,", "5,04-Jun,"), { code: "bad-cell", message: expect.stringContaining("date") }],
  [CLEAN.replace("4.5", "45"), { code: "cell-out-of-range", moves: ["Ann", "Cat"] }],
  [CLEAN.replace("Bob,4,5,7\n", ""), { code: "not-square", moves: ["Bob"] }],
  [CLEAN.replace("Bob,4", "Ann,4"), { code: "duplicate-move", line: 3 }],
  [",a,b,c\na,1,2,0.5\nb,0.5,1,2\nc,2,0.5,1", { code: "unclear-scale" }],
  [`${CLEAN}Last patch\n${CLEAN.replace("4.5", "4")}`, { code: "duplicate-move" }],
  [`,x,y\nx,5,6\ny,4,5\n${CLEAN}`, { code: "several-charts", line: 4 }],
  ["3,-1\n-2,1", { code: "unclear-scale" }],
  ["3,0\n0,3\n2,2", { code: "not-square" }],
  [LIST.replace("35", "-35"), { code: "bad-cell", line: 3 }],
  [LIST.replace("35,15", "35"), { code: "bad-cell", line: 3 }],
  ["", { code: "not-a-chart" }],
  [NFG.replace("1 -1", "1"), { code: "bad-nfg" }],
  [NFG.replace("3 -3", "3 3"), { code: "not-constant-sum" }],
  [NFG.replace('"B"', '"B" "C"'), { code: "not-two-players" }],
  [NFG.replace("2 2", "100000 2"), { code: "limit-exceeded" }],
  [CLEAN.replace("4.5", "9".repeat(400)), { code: "limit-exceeded", line: 2 }],
  [CLEAN.replace("4.5", "1e999999999"), { code: "limit-exceeded" }],
])("%j is refused", (text, problem) => {
  expect(refusal(() => parseChart(text))).toMatchObject(problem);
});

test("a chart of 100,000 moves is refused, however it is laid out", () => {
  const names = Array.from({ length: 100_000 }, (_, index) => `m${index}`);
  const list = `a,b,wins,losses\n${names.map((name) => `${name},x,1,2`).join("\n")}`;
  for (const text of [`,${names}\nm0,1,2`, names.map((name) => `${name},1,2`).join("\n"), list]) {
    expect(refusal(() => parseChart(text)).code).toBe("limit-exceeded");
  }
});

test("one row too many is refused before any cell is read, and a header or totals do not count", () => {
  const row = (name) => `${name}${",1".repeat(60)}`;
  const rows = [`vs,${[...Array(60).keys()]}`, ...namesFor(1000).map(row)];
  expect(parseChart([...rows, row("Total")].join("\n"), { roles: true }).moves).toHaveLength(1000);
  const unreadable = `${row("extra")}e999`;
  expect(refusal(() => parseChart([...rows, unreadable].join("\n")))).toMatchObject({
    message: expect.stringContaining("1,000 moves"),
    line: 1002,
  });
});

test.each(["a,b,60%\nb,c,70%\nc,a,55%", "me,them,good,bad\na,b,6,4\nb,c,7,3\nc,a,5,5"])(
  "a list is told what header it needs: %j",
  (text) => expect(refusal(() => parseRelation(text)).message).toContain("move,opponent,wins,losses"),
);

test("half a chart of small numbers could be margins or losses, so it needs its scale", () => {
  const text = ",a,b,c\na,0,1,2\nb,,0,1\nc,,,0";
  expect(refusal(() => parseChart(text)).code).toBe("unclear-scale");
  expect(parseChart(text, { scale: "signed" }).cells[2]).toEqual([-2, -1, 0]);
});

test("an edit changes a pair and keeps the chart's style", () => {
  const chart = parseChart(",a,b\na,,6-4\nb,4-6,");
  expect(formatChart(editChart(chart, "B", "a", 7.5), { format: "markdown" })).toMatch(/2\.5-7\.5.*\n.*7\.5-2\.5/);
  expect(formatChart(editChart(parseChart(LIST), "Ann", "Bob", 55))).toBe(LIST.replace("60,40", "55,45"));
  expect(refusal(() => editChart(chart, "a", "b", 11)).code).toBe("cell-out-of-range");
});

test("damaged charts give an analysis or our own error", async () => {
  const damaged = damagedText(...FORMS.map(([text]) => text), NFG, OUTCOMES);
  const runs = Number(process.env.PARLOUR_RUNS ?? 250);
  for (const options of [{}, { roles: true }, { scale: "wins" }]) {
    await assertSurvives(
      damaged,
      async (text) => {
        const { chart, game } = parseRelation(text, options);
        if (chart) formatChart(chart);
        return analyze(chart ?? game);
      },
      runs,
    );
  }
});

test.each([
  ["0.6 (40)", 0.6, 40],
  ["60% (n = 40)", 60, 40],
  ['"0,6 (40 games)"', 0.6, 40],
  ["3/5", 0.6, undefined],
  ["3/5 (40)", 0.6, 40],
  ["23-15-2", 60, 40],
])("a list's result may be written as %s, like a grid's cell", (cell, rate, games) => {
  const chart = parseChart(`deck,opponent,result\na,b,${cell}\nb,c,${cell}\nc,a,${cell}`);
  expect([chart.cells[0][1], chart.games?.[0][1]]).toEqual([rate, games]);
});

test("names stay text in Markdown, and are read back", () => {
  const names = ["<i>a</i>", "[b](c)", "d&amp;~~e~~|"];
  const markdown = formatChart(
    createChart(names, [
      [5, 6, 4],
      [4, 5, 6],
      [6, 4, 5],
    ]),
    { format: "markdown" },
  );
  expect(markdown).not.toMatch(/(?<!\\)[<[&~]/);
  expect(parseChart(markdown).moves).toEqual(names);
});

test.each([
  "move,against,payoff\n1,2,0.6\n2,3,0.6\n3,1,0.6",
  "p1,p2,outcome\n1,2,W\n2,3,W\n3,1,W",
  "row,column,value\n1,2,0.6\n2,3,0.6\n3,1,0.6",
  "winner,loser\n1,2\n2,3\n3,1",
])("the sides of a list may be numbered: %j", async (text) => {
  expect(await exactShares(parseChart(text))).toEqual(["1/3", "1/3", "1/3"]);
});

test("a game's own id is not a side, though no player comes twice", () => {
  const chart = parseChart("id,winner,white_id,black_id\ng1,white,ann,bo\ng2,black,cy,di\ng3,draw,ed,flo");
  expect([chart.moves, chart.cells[2][3]]).toEqual([["ann", "bo", "cy", "di", "ed", "flo"], 0]);
});
