import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../../core/testing/workbook.ts";
import { parseRelation, planRelation, readRelation } from "../../index.ts";
import { refusal } from "../../testing/charts.ts";

/** Owl beats Fox twice and loses once, Fox and Elk draw, and Elk beats Owl. */
const MATCHES = [
  ["Owl", "Fox", 1],
  ["Fox", "Owl", -1],
  ["Owl", "Fox", -1],
  ["Fox", "Elk", 0],
  ["Owl", "Elk", -1],
];
const TRUTH = { "Owl Fox": [200 / 3, 3], "Fox Elk": [50, 1], "Elk Owl": [100, 1] };

const log = (header, row) =>
  [header, ...MATCHES.map(([a, b, lead]) => row(a, b, (...codes) => codes[1 - lead]))].filter(Boolean).join("\n");
const sixty = (text) => Array.from({ length: 27 }, (_, n) => text(n)).join();

function resultsOf({ chart: { moves, cells, games } }) {
  const at = (table, pair) => pair.split(" ").reduce((part, name) => part[moves.indexOf(name)], table);
  return {
    moves: moves.length,
    ...Object.fromEntries(Object.keys(TRUTH).map((pair) => [pair, [at(cells, pair), at(games, pair)]])),
  };
}

test.each([
  log("one,other,winner", (a, b, pick) => `${a},${b},${pick(a, "draw", b)}`),
  log("judge,model_a,model_b,winner", (a, b, pick) => `jo,${a},${b},${pick("model_a", "tie (bothbad)", "model_b")}`),
  log(
    "model_a,model_b,winner_model_a,winner_model_b,winner_tie",
    (a, b, pick) => `${a},${b},${pick("1,0,0", "0,0,1", "0,1,0")}`,
  ),
  log("Right;Left;Winner", (a, b, pick) => `${b};${a};${pick("L", "D", "R")}`),
  log("red,blue,winner", (a, b, pick) => `${a},${b},${pick("Red", "Draw", "Blue")}`),
  log("deck1,deck2,winner", (a, b, pick) => `${a},${b},${pick(1, 0, 2)}`),
  log("player1,deck1,player2,deck2,winner", (a, b, pick) => `Jo,${a},Al,${b},${pick("Jo", "tie", "Al")}`),
  log("format,deck_name,opponent,result", (a, b, pick) => `Modern,${a},${b},${pick("Win", "Draw", "Loss")}`),
  log("deck,opponent,result", (a, b, pick) => `${a},${b},${pick(1, 0.5, 0)}`),
  log("deck,opponent,result", (a, b, pick) => `${a},${b},${pick(1, 0, -1)}`),
  log("p1_char,p2_char,p2_won", (a, b, pick) => `${a},${b},${pick("false", "draw", "true")}`),
  log(
    "Event,White,Black,Result,WhiteElo,BlackElo",
    (a, b, pick) => `Open,${a},${b},${pick("1-0", "½-½", "0-1")},2100,2050`,
  ),
  log("Div,HomeTeam,AwayTeam,FTHG,FTAG,FTR", (a, b, pick) => `E0,${a},${b},${pick("2,0,H", "1,1,D", "0,3,A")}`),
  log("away_score,away_team,home_team,home_score", (a, b, pick) => `${pick(0, 2, 4)},${b},${a},2`),
  log("team,opponent,score,opp score", (a, b, pick) => `${a},${b},${pick(81, 70, 9)},70`),
  log("winner,winner_deck,loser,loser_deck,draw", (a, b, pick) =>
    pick(`Jo,${a},Al,${b},`, `Jo,${a},Al,${b},yes`, `Jo,${b},Al,${a},`),
  ),
  log(
    `${sixty((n) => `w_${n}`)},winner_hand,winner_name,loser_hand,loser_name,score,tie,${sixty((n) => `l_${n}`)}`,
    (a, b, pick) =>
      `${sixty(String)},${pick(`R,${a},L,${b},6-4,0`, `L,${a},R,${b},6-6,1`, `R,${b},R,${a},7-5,0`)},${sixty(String)}`,
  ),
  log("", (a, b, pick) =>
    JSON.stringify({ a: { deck: a }, b: { deck: b }, turns: [1], winner: pick("a", "draw", "b") }),
  ),
  JSON.stringify(
    MATCHES.map(([home, away, lead]) => ({ home, away, result: ["W", "D", "L"][1 - lead] })),
    null,
    1,
  ),
])("reads one match to a row from %j", (text) => {
  const relation = parseRelation(text);
  expect([resultsOf(relation), relation.warnings]).toEqual([{ moves: 3, ...TRUTH }, []]);
  expect(resultsOf(parseRelation(text, { plan: JSON.parse(JSON.stringify(relation.plan)) }))).toEqual({
    moves: 3,
    ...TRUTH,
  });
});

test.each([
  [log("x,y,z", (a, b, pick) => `${a},${b},${pick("W", "D", "L")}`), { result: "z" }],
  [log("", (a, b, pick) => `7,${a},${b},${pick(a, "draw", b)}`), { move: "2", opponent: "3", winner: "4" }],
  [log("a,b,out", (a, b, pick) => `${a},${b},${pick(b, "draw", a)}`), { loser: "out" }],
  [
    log("deck1,deck2,hat1,hat2,winner", (a, b, pick) => `p,q,${a},${b},${pick(1, 0, 2)}`),
    { move: "hat1", opponent: "hat2" },
  ],
])("takes the caller's columns for %j", (text, columns) => {
  expect(resultsOf(parseRelation(text, { columns }))).toEqual({ moves: 3, ...TRUTH });
});

test("a winner of 0 or 1 has two readings, and each remedy gives one", () => {
  const text = "a,b,winner\nOwl,Fox,1\nOwl,Fox,1\nOwl,Fox,0\nOwl,Fox,1";
  const { code, remedies } = refusal(() => parseRelation(text));
  const cells = remedies.map(
    ({ values }) => parseRelation(text, { columns: Object.fromEntries([values[0].split("=")]) }).chart.cells[0][1],
  );
  expect([code, cells]).toEqual(["ambiguous-columns", [75, 25]]);
});

test("two pairs of columns that fit equally are both shown, and people's unknown belongings get a warning", () => {
  const rows = "\nOwl,Fox,p,q,1\nFox,Owl,q,p,2";
  expect(refusal(() => parseRelation(`hat1,hat2,cape1,cape2,winner${rows}`)).message).toMatch(
    /"hat1" and "hat2", or "cape1" and "cape2"/,
  );
  expect(parseRelation(`player1,player2,cape1,cape2,winner${rows}`).warnings).toMatchObject([{ code: "other-sides" }]);
});

test("matches that are yet to be played are left out with a warning", () => {
  const { chart } = parseRelation("home,away,home_goals,away_goals\nOwl,Fox,1,0\nFox,Elk,NA,NA");
  expect(chart).toMatchObject({ moves: ["Owl", "Fox"], warnings: [{ code: "row-ignored", line: 3 }] });
});

test("a home win and an away loss are two matches, unless every match is told twice", () => {
  const twice = "deck,opponent,result\nOwl,Fox,W\nFox,Owl,L";
  expect([twice, `${twice}\nFox,Elk,W`].map((text) => parseRelation(text).chart.games[0][1])).toEqual([1, 2]);
});

describe("totals", () => {
  const movesOf = (text) =>
    ((chart) => [...chart.moves, ...chart.warnings.map(({ code }) => code)].join())(parseRelation(text).chart);

  test.each([
    [",Owl,Fox,Sum\nOwl,5,7,2\nFox,3,5,6\nSum,8,4,5", "Owl,Fox,Sum,doubtful-row"],
    [",Owl,Fox,Total\nOwl,5,7,12\nFox,3,5,8\nTotal,8,12,20", "Owl,Fox"],
    [",Owl,Fox,Overall\nOwl,50,70,66\nFox,30,50,34\nOverall,34,66,", "Owl,Fox,row-ignored"],
    [",Owl,Fox,Win %,Best against\nOwl,50,70,60,Fox\nFox,30,50,40,Owl", "Owl,Fox"],
    ["deck,opponent,wins,losses\nOwl,Fox,6,4\nOwl,Elk,3,7\nOwl,Total,9,11", "Owl,Fox,Elk"],
    ["deck,opponent,result\nOwl,Fox,W\nFox.,Owl,W", "Owl,Fox,Fox.,similar-names"],
    ["deck,opponent,result\nOwl,Total,W", "Owl,Total"],
  ])("%j", (text, expected) => expect(movesOf(text)).toBe(expected));
});

test("a grid takes the caller's columns", () => {
  const { chart } = parseRelation(",Owl,Fox,Elo\nOwl,5,7,1500\nFox,3,5,1400", { columns: { unused: "Elo" } });
  expect(chart.cells).toEqual([
    [5, 7],
    [3, 5],
  ]);
});

test("a payoff matrix whose pairs happen to be 1 and 1 is not taken for win rates", () => {
  expect(refusal(() => parseRelation("[[3,1],[1,5]]")).remedies).toContainEqual(
    expect.objectContaining({ option: "roles" }),
  );
});

test("a plan of version 1 is followed, and a file that is refused has a plan too", async () => {
  const text = "x,y,z\nOwl,Fox,yay\nFox,Owl,Boo\nElk,Owl,yay";
  const plan = JSON.parse(readFileSync(new URL("../../fixtures/plan-v1.json", import.meta.url), "utf8"));
  expect(parseRelation(text, { plan }).chart.cells).toEqual([
    [50, 100],
    [0, 50],
  ]);
  expect((await planRelation(text)).tables[0]).toMatchObject({
    columns: { length: 3 },
    refusal: { code: "not-a-chart" },
  });
});

test("a hidden tab is not the chart", async () => {
  const rows = (name) => [
    ["", name, "Fox"],
    [name, 5, 7],
    ["Fox", 3, 5],
  ];
  const { chart, warnings } = await readRelation(
    workbookOf([{ state: "hidden", rows: rows("Old") }, { rows: rows("Owl") }]),
  );
  expect([chart.moves, warnings]).toEqual([["Owl", "Fox"], []]);
});

describe("sentences", () => {
  const winsOf = ({ game }) =>
    game.moves.flatMap((a) => game.moves.filter((b) => game.beats(a, b)).map((b) => `${a}>${b}`)).join();

  test.each(["dies to", "runs from", "is afraid of", "flees", "surrenders to", "is scared of"])(
    "whoever %s another loses",
    (verb) => {
      expect(winsOf(parseRelation(`hare ${verb} stoat`))).toBe("stoat>hare");
    },
  );

  test("a verb that could mean either is a win, with a warning", () => {
    expect(parseRelation("moves: hare, stoat\nhare escapes stoat").warnings).toMatchObject([
      { code: "doubtful-verb", line: 2 },
    ]);
  });

  test("a paragraph is split at its full stops and articles, but a name may keep either", () => {
    const prose =
      "The stoat hunts the hare. A grey owl takes the stoat and the vole, but fears the lynx.\nThe hare outruns the lynx.";
    expect(winsOf(parseRelation(prose))).toBe("stoat>hare,hare>lynx,grey owl>stoat,grey owl>vole,lynx>grey owl");
    expect(winsOf(parseRelation("The Rock beats Mrs. Smith"))).toBe("The Rock>Mrs. Smith");
  });
});
