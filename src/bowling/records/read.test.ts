import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { readScores } from "../index.ts";
import { bytes } from "../testing/games.ts";

const read = (text, options) => readScores(bytes(text), options);
const numbered = (count, heading) => Array.from({ length: count }, (_, index) => heading(index + 1));

const MARKS = "X 7/ 9- X -8 8/ -6 X X X81";
const FRAMES = MARKS.split(" ");
const COUNTS = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";
const BOXES = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
const RUNNING = "20,39,48,66,74,84,90,120,148,167";
const BY_FRAME = [[10], [7, 3], [9, 0], [10], [0, 8], [8, 2], [0, 6], [10], [10], [10, 8, 1]];
const gridHeadings = (heading) =>
  numbered(10, (frame) => numbered(frame < 10 ? 2 : 3, (ball) => heading(frame, ball))).flat();
const GRID = gridHeadings((frame, ball) => `f${frame}_b${ball}`);

const LAYOUTS = {
  "name and marks": `Ann Lee ${MARKS}`,
  "name, colon and counts": `Ann Lee: ${COUNTS}`,
  "name and pairs of counts": `Ann Lee ${BY_FRAME.join(" ")}`,
  "date, name, marks and total": `# Tuesday\n2026-03-14 Ann Lee ${MARKS} = 167`,
  "a title and a date on lines of their own": `Practice 2026\n14 March 2026\nAnn Lee: ${MARKS}`,
  "counts in cells": `Ann Lee,${COUNTS}`,
  "counts in cells, and a total": `Ann Lee,${COUNTS},167`,
  "21 boxes": `Ann Lee,${BOXES}`,
  "21 boxes with zeros after strikes": `Ann Lee,${BOXES.replaceAll(",,", ",0,")}`,
  "frames in cells": `Ann Lee\t14/3/2026\t${FRAMES.join("\t")}\t167`,
  "frames between bars": `Ann Lee | ${BY_FRAME.map((balls) => balls.join(" ")).join(" | ")}`,
  "a marks column": `Scores\n\nPLAYER ; Frames ; Score\nAnn Lee ; ${MARKS} ; 167,0`,
  "a marks column with unquoted commas": `Bowler,Frames,Total\nAnn Lee,${FRAMES},167`,
  "marks under Game": `Name,Game\nAnn Lee,${MARKS}`,
  "marks under Score": `Name,Score\nAnn Lee,${MARKS}`,
  "first and last names": `First name,Last name,Rolls\nAnn,Lee,"${COUNTS}"`,
  "a column a frame": `Bowler,${numbered(10, (n) => `Frame ${n}`)},Total\nAnn Lee,${FRAMES},167`,
  "frames as counts with hyphens": `Name,${numbered(10, (n) => `F${n}`)}\nAnn Lee,${BY_FRAME.map((balls) => balls.join("-"))}`,
  "a row number, a name and marks": `12,Ann Lee,${MARKS}`,
  "a date and a time": `Ann Lee 2026-03-14 19:30 ${MARKS}`,
  "JSON beside other figures": JSON.stringify({
    season: 2026,
    app: { build: 7 },
    tags: ["fun"],
    bowler: "Ann Lee",
    outings: [{ marks: MARKS }],
  }),
  "frames headed by numbers": `Name,${numbered(10, String)}\nAnn Lee,${FRAMES}`,
  "frames and fill balls": `Name,${numbered(10, (n) => `F${n}`)},Bonus\nAnn Lee,${FRAMES.slice(0, 9)},X,81`,
  "frames and their own scores": `Name,${numbered(10, (n) => `F${n}`)},${numbered(10, (n) => `F${n} score`)}\nAnn Lee,${FRAMES},20,19,9,18,8,10,6,30,28,19`,
  "a column a ball": `bowler,${GRID},${numbered(10, (n) => `score_${n}`)}\nAnn Lee,${BOXES},${RUNNING}`,
  "balls as 1a and 1b": `Name,${gridHeadings((frame, ball) => frame + "abc"[ball - 1])}\nAnn Lee,${BOXES.replace("10,", ",X")}`,
  "balls as decimals": `Name,${gridHeadings((frame, ball) => `${frame}.${ball}`)}\nAnn Lee,${BOXES.replace(/\d+/g, "$&.0")}`,
  "balls numbered through": `Name,${numbered(21, (n) => `Roll ${n}`)}\nAnn Lee,${COUNTS}`,
  "boxes numbered through": `Name,${numbered(21, (n) => `Ball${n}`)}\nAnn Lee,${BOXES}`,
  "a row a frame": `Bowler,Game,Frame,Ball 1,Ball 2,Ball 3\n${BY_FRAME.map((balls, at) => `Ann Lee,1,${at + 1},${balls}`).join("\n")}`,
  "a row a ball": `Bowler,Frame,Ball,Pins\n${BY_FRAME.flatMap((balls, at) => balls.map((pins, ball) => `Ann Lee,${at + 1},${ball + 1},${pins}`)).join("\n")}`,
  Markdown: `| Bowler | Marks |\n|---|---|\n| Ann Lee | ${MARKS} |`,
  "YAML documents": `---\nbowler: Ann Lee\nball: blue\ngames:\n  - frames: ${FRAMES.join(", ")}\n`,
  "YAML by name": `Ann Lee:\n  - ${MARKS}\n`,
  "YAML with tabs, odd spaces and a code fence": `\`\`\`yaml\nbowler:\u00A0Ann Lee\ngames:\n\t- frames: ${MARKS}\n\`\`\``,
  "JSON balls in detail": JSON.stringify({ bowler: "Ann Lee", balls: BY_FRAME.flat().map((count) => ({ count })) }),
  "JSON counts": `[{"player": "Ann Lee", "rolls": [${COUNTS}], "score": 167}]`,
  "JSON frames": JSON.stringify({ games: [{ name: "Ann Lee", frames: BY_FRAME }] }, null, "\t"),
  "JSON frames of marks": JSON.stringify({ "Ann Lee": [FRAMES] }),
  "JSON frame objects": JSON.stringify({ bowler: "Ann Lee", frames: BY_FRAME.map((rolls) => ({ rolls })) }),
};

test.each(Object.entries(LAYOUTS))("reads %s", async (_, text) => {
  const { games, problems, warnings } = await read(text);
  expect([problems, warnings]).toEqual([[], []]);
  expect(games).toMatchObject([{ bowler: "Ann Lee", total: 167, finished: true, marks: MARKS }]);
});

test.each([
  "Ann 150 162 99\nBen 201 180 175",
  "Name,G1,G2,G3\nAnn,1.5E+02,１６２,99.0\nBen,201,180,175",
  "Ann 150 162 99\nBen 201 180 175",
  "League night\nBowler,Game 1,Game 2,Game 3,Total\nAnn,150,162,99,411\nBen,201,180,175,556\nTotal,351,342,274,967",
  "Name;G1;G2;G3;Avg\nAnn;150;162;99;137,0\nName;G1;G2;G3;Avg\nBen;201;180;175;185,3",
  "Name  1    2    3\nAnn   150  162  99\nBen   201  180  175",
  "Name,Score\nAnn,150\nAnn,162\nAnn,99\nBen,201\nBen,180\nBen,175",
  '{"Ann": [150, 162, 99], "Ben": [201, 180, 175]}',
  '{"name": "Ann", "scores": [150, 162, 99]}\n{"name": "Ben", "scores": [201, 180, 175]}',
  "- bowler: Ann\n  games: [150, 162, 99]\n- bowler: Ben\n  game 1: 201\n  game 2: 180\n  game 3: 175",
])("reads totals from %j", async (text) => {
  const { games, problems } = await read(text);
  expect(problems).toEqual([]);
  expect(games.map(({ bowler, total }) => `${bowler} ${total}`).join()).toBe(
    "Ann 150,Ann 162,Ann 99,Ben 201,Ben 180,Ben 175",
  );
});

test("initials that could be marks are names, where the other lines have names", async () => {
  const { games } = await read(["GG", "FF", "F", "X"].map((name) => `${name},${COUNTS}`).join("\n"));
  expect(games.map(({ bowler, total }) => bowler + total)).toEqual(["GG167", "FF167", "F167", "X167"]);
});

test("frames that hold only running totals give the game's total", async () => {
  expect((await read(`Name,${numbered(10, String)}\nAnn,${RUNNING}`)).games).toMatchObject([
    { total: 167, marks: undefined },
  ]);
});

test.each(["Bowler,Game,Tulos\nAnn,1,150", "Ann,2,150,160,170"])(
  "in %j, a game's number is never taken for its score",
  async (text) => {
    expect(await read(text)).toMatchObject({ games: [], problems: { length: 1 } });
  },
);

test("reads a workbook, in which leaves have become dates", async () => {
  const { games, problems, warnings } = await readScores(
    readFileSync(new URL("fixtures/leaves.xlsx", import.meta.url)),
  );
  expect([problems, warnings]).toMatchObject([[], [{ code: "leaves-were-dates" }]]);
  expect(games).toMatchObject([{ bowler: "Zoë", date: "2026-03-14", marks: "8[7-10]1 7[3-6-10]/" }]);
});

test.each([
  ["4-Jul", 8, [4, 7]],
  ["10-Jun", 8, [6, 10]],
  ["Jul-10", 8, [7, 10]],
  ["04. Jul", 8, [4, 7]],
  ["2/4/2007", 7, [2, 4, 7]],
  ["2007-02-04", 7, [2, 4, 7]],
  ["2010-04-07", 8, [4, 7]],
  ["7/10", 8, [7, 10]],
  ["7 10", 8, [7, 10]],
])("recovers the leave %j", async (cell, count, standing) => {
  const { games } = await read(`Name,Frame1Ball1,Frame1Ball1Pins,Frame1Ball2\nAnn,${count},${cell},0`);
  expect(games[0].marks).toBe(`${count}[${standing.join("-")}]-`);
});

describe("problems", () => {
  test("one bad row never costs the others", async () => {
    const { games, problems } = await read(
      `Bowler,Frames\nAnn,${MARKS}\nBen,X 87 X\nDi,${MARKS} X\nEd,${MARKS}\n"Cy,X`,
      { file: "a.csv" },
    );
    expect(games.map(({ bowler }) => bowler)).toEqual(["Ann", "Ed"]);
    expect(problems).toMatchObject([
      { file: "a.csv", line: 3, frame: 2 },
      { line: 4, code: "game-over" },
      { line: 6, code: "broken-quote" },
    ]);
  });

  test("one bad cell never costs the row's other games", async () => {
    const { games, absences, problems } = await read("Name,G1,G2,G3,G4\nAnn,310,1o5,abs,150");
    expect(games).toMatchObject([{ game: 4, total: 150 }]);
    expect(problems.map(({ code }) => code)).toEqual(["impossible-total", "bad-score"]);
    expect(absences.map(({ reason }) => reason)).toEqual(["unreadable", "unreadable", "absent"]);
  });

  test("a blank box does not let the balls after it slide", async () => {
    const { problems } = await read(`${GRID}\n${BOXES.replace("9,0", "9,")}\n${BOXES.replace("9,0", ",0")}`);
    expect(problems).toMatchObject([
      { line: 2, frame: 3, code: "frame-too-short" },
      { line: 3, frame: 3 },
    ]);
  });

  test.each([
    [MARKS.replace("-6", "-5"), 7, "if frame 7 was -6 and not -5"],
    [MARKS.replace("7/", "72"), 1, "if frame 2 was 7/ and not 72"],
    [MARKS.replace("9-", "8-"), 2, "if frame 3 was 9- and not 8-"],
  ])("names the first wrong frame of %j, and the slip", async (marks, frame, slip) => {
    const { games, problems } = await read(`Frames,Running\n${marks},"${RUNNING}"`);
    expect(games).toHaveLength(1);
    expect(problems).toMatchObject([
      { line: 2, frame, code: "wrong-running-score", message: expect.stringContaining(slip) },
    ]);
  });

  test("tells a slip in the addition from a slip in a ball", async () => {
    const { problems } = await read(`Frames,Running\n${MARKS},20 39 48 66 74 84 100 130 158 177`);
    expect(problems).toMatchObject([{ frame: 7, message: expect.stringContaining("10 too high") }]);
  });

  test.each([
    [`Frames,Total\n${MARKS},190`, "wrong-total"],
    [`Ann ${MARKS} 190`, "wrong-total"],
    [`Frames,Total\n${FRAMES.slice(1).join(" ").slice(0, -2)},167`, "wrong-total"],
    ["Name,G1,G2,Series\nAnn,150,160,320", "wrong-series"],
    ["Frame1Ball1,Frame1Ball1Pins,Frame1Ball2\n7,7-10,1", "pins-disagree"],
  ])("%j keeps its game, beside a problem", async (text, code) => {
    const { games, problems } = await read(text);
    expect([games.length > 0, problems.map((problem) => problem.code)]).toEqual([true, [code]]);
  });

  test("a key that is given twice does not silently lose a game", async () => {
    expect((await read("scores:\n  Ann: 150\n  Ann: 160\n")).problems).toMatchObject([
      { line: 3, code: "repeated-key" },
    ]);
    expect((await read('{"Ann": 150,\n"Ann": 160}')).problems).toMatchObject([{ line: 2 }]);
  });

  test("YAML and JSON problems have lines too", async () => {
    expect((await read("games:\n  - frames: X 7/\n  - frames: X 87\n")).problems).toMatchObject([
      { line: 3, frame: 2 },
    ]);
    expect((await read('[\n{"balls": [10]},\n{"balls": [10, 11]}\n]')).problems).toMatchObject([{ line: 3, frame: 2 }]);
    expect((await read('[\n{"balls": [10]}\n{"balls": [1]}]')).problems).toMatchObject([{ line: 3, code: "bad-json" }]);
  });
});

describe("options", () => {
  test("an ambiguous date names the option that settles it, unless another date does", async () => {
    const text = "Date,Score\n03/04/2026,150";
    expect(await read(text)).toMatchObject({
      games: [{ total: 150 }],
      problems: [{ line: 2, remedies: [{ option: "dateOrder", values: ["dmy", "mdy"] }] }],
    });
    expect((await read(text, { dateOrder: "dmy" })).games[0].date).toBe("2026-04-03");
    expect((await read(`${text}\n03/14/2026,160`)).games[0].date).toBe("2026-03-04");
  });

  test.each([
    ["Kuka,Eka,Toka\nAnn,150,160", { bowler: "kuka", games: "Eka,Toka" }],
    ["Kuka,Eka,Toka\nAnn,150,160", { bowler: "1", games: "2-3" }],
    ["7,Ann,150,160", { bowler: "2", games: "3,4" }],
  ])("names the columns of %j", async (text, columns) => {
    expect(await read(text, { columns })).toMatchObject({
      games: [{ bowler: "Ann", total: 150 }, { total: 160 }],
      problems: [],
    });
  });

  test("says how to name a column that it cannot find", async () => {
    await expect(read("Bowler,Tulos\nAnn,150")).rejects.toMatchObject({
      code: "missing-column",
      remedies: [{ option: "columns" }],
    });
    await expect(read("Bowler,Tulos\nAnn,150", { columns: { total: "Tulso" } })).rejects.toThrow(
      'Did you mean "Tulos"?',
    );
  });

  test("takes the week from a title or from the file's name", async () => {
    expect((await read("Week 4\nName,G1\nAnn,150", { file: "week-03.csv" })).games[0].week).toBe(4);
    expect((await read("Name,G1\nAnn,150", { file: "scores/week-03.csv" })).games[0].week).toBe(3);
  });
});

test.each([
  ["YAML", `games:\n${"  - 150\n".repeat(300_000)}`],
  ["lines", "1\n".repeat(2_000_001)],
  ["JSON", `[${"[],".repeat(4_000_000)}0]`],
  ["brackets", `games: ${"[".repeat(900_000)}`],
  ["a list that holds itself", "games: &a [*a]"],
  ["nesting", `${'{"games":'.repeat(50)}1${"}".repeat(50)}`],
])("refuses %s past its limit", async (_, text) => {
  await expect(read(text)).rejects.toMatchObject({ code: "limit-exceeded" });
});

test("a damaged file gives games, problems or our own error", async () => {
  await assertSurvives(damagedText(...Object.values(LAYOUTS)), read, 800);
});
