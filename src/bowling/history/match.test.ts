import fc from "fast-check";
import { expect, test } from "vitest";
import { matchGames, readScores } from "../index.ts";
import { bytes } from "../testing/games.ts";

const WIDE = "Date,Bowler,Game 1,Game 2,Game 3\n";
const read = async (text, file = "a.csv") => (await readScores(bytes(text), { file })).games;
const ann = (details) => ({ bowler: "Ann", rules: "tenpin", finished: true, ...details });
/** Each game's verdict, with a star where the known game would change. */
const verdicts = (known, incoming) =>
  matchGames(known, incoming)
    .map(({ verdict, known, updated }) => `${verdict}${known === updated ? "" : "*"}`)
    .join(" ");

test.each([
  ["only the case of a name", "2026-03-21,Ann,145,117,190", "2026-03-21,ANN,145,117,190", "same* same* same*"],
  ["a score", "2026-03-21,Ann,145,117,190", "2026-03-21,Ann,145,177,190", "same same* same"],
  ["a game left blank", "2026-03-21,Ann,145,117,", "2026-03-21,Ann,145,117,190", "same same new"],
  ["a date left blank", ",Ann,145,117,190", "2026-03-21,Ann,145,117,190", "likely* likely* likely*"],
  ["a wrong date", "2026-03-12,Ann,145,117,190", "2026-03-21,Ann,145,117,190", "likely* likely* likely*"],
  ["a misspelt name", "2026-03-21,An,145,117,190", "2026-03-21,Ann,145,117,190", "likely* likely* likely*"],
  ["a date and a score", ",Ann,145,117,190", "2026-03-21,Ann,145,177,190", "likely* likely* likely*"],
  ["a score with no date", ",Ann,145,117,190", ",Ann,145,177,190", "likely likely* likely"],
])("a renamed file in which %s was mended", async (_, before, after, expected) => {
  expect(verdicts(await read(WIDE + before), await read(WIDE + after, "b.csv"))).toBe(expected);
});

test.each([
  ["another night", "2026-03-21,Ann,145,117,190", "2026-03-28,Ann,145,160,170", "new new new"],
  ["another bowler", "2026-03-21,Ann,145,117,190", "2026-03-21,Ben,145,160,170", "new new new"],
  ["a second session", "2026-03-21,Ann,145,117,190", "2026-03-21,Ann,150,160,170", "unlikely* unlikely* unlikely*"],
  ["undated totals, one equal by chance", ",Ann,145,117,190", ",Ann,145,160,170", "unlikely new new"],
])("%s is not taken for the first", async (_, before, after, expected) => {
  expect(verdicts(await read(WIDE + before), await read(WIDE + after, "b.csv"))).toBe(expected);
});

test("a name that was missing, on one row of several", () => {
  const night = (bowler, total) => ann({ bowler, total, date: "2026-03-21", file: "a.csv" });
  const matches = matchGames([night("Ann", 150), night(undefined, 160)], [night("Ann", 150), night("Ben", 160)]);
  expect(matches[1]).toMatchObject({ verdict: "likely", updated: { bowler: "Ben", total: 160 } });
});

test("a row a game, with no numbers", async () => {
  const rows = (...totals) => `Date,Bowler,Score\n${totals.map((total) => `2026-03-21,Ann,${total}`).join("\n")}`;
  const known = await read(rows(150, 150, 117));
  expect(verdicts(known, await read(rows(150, 150, 177, 150), "b.csv"))).toBe("same same likely* new");
});

test("an id settles it, whatever else has changed, and a copied row's id is used once", () => {
  const known = [ann({ id: "a", total: 150 }), ann({ id: "b", total: 150 })];
  const incoming = [ann({ id: "b", bowler: "Bea", total: 99 }), ann({ id: "b", bowler: "Cy", total: 77 })];
  expect(matchGames(known, incoming)).toMatchObject([
    { verdict: "same", updated: { id: "b", total: 99 } },
    { verdict: "new" },
  ]);
});

test("games with ids of their own, on one day, are asked about", () => {
  const game = (id, total) => ann({ id, total, date: "2026-03-21", game: 1 });
  expect(verdicts([game("a", 150)], [game("b", 160)])).toBe("unlikely*");
});

test.each([[{ id: "a" }], [{ date: "2026-03-21", game: 1 }]])(
  "a game in progress, known by %j, only moves on",
  (details) => {
    const early = ann({ ...details, total: 30, finished: false, marks: "X X X" });
    const late = ann({ ...details, total: 300, marks: "X X X X X X X X X XXX" });
    expect(matchGames([early], [late])).toMatchObject([{ verdict: "same", updated: { total: 300, finished: true } }]);
    expect(verdicts([late], [early])).toBe("same");
  },
);

test("a game's first frame is its start, though it is written otherwise alone", () => {
  const [early, late] = ["72 |", "72 81"].map((marks, index) =>
    ann({ id: "a", marks, total: 9 + 9 * index, finished: false }),
  );
  expect(verdicts([late], [early])).toBe("same");
});

test("a short game with no date is finished by a later file", async () => {
  const known = await read(`Ann: ${"9- ".repeat(9)}`, "a.txt");
  expect(matchGames(known, await read(`Ann: ${"9- ".repeat(10)}`, "b.txt"))).toMatchObject([
    { verdict: "likely", updated: { total: 90, finished: true } },
  ]);
});

test("a bare total keeps the balls that make it, and drops those that do not", () => {
  const known = [ann({ id: "a", total: 300, marks: "X X X X X X X X X XXX", event: "Open" })];
  expect(verdicts(known, [ann({ id: "a", total: 300 })])).toBe("same");
  expect(matchGames(known, [ann({ id: "a", total: 290 })])[0].updated).toMatchObject({
    marks: undefined,
    event: "Open",
  });
});

test("any file, imported again, changes nothing and asks nothing", () => {
  const game = fc.record({
    bowler: fc.constantFrom("Ann", "Ben", undefined),
    date: fc.constantFrom("2026-03-14", "2026-03-21", undefined),
    game: fc.constantFrom(1, 2, undefined),
    total: fc.integer({ min: 150, max: 153 }),
  });
  const unchanged = (details) => {
    const games = details.map((detail) => ann({ ...detail, file: "a.csv" }));
    expect(verdicts(games, structuredClone(games))).toBe(games.map(() => "same").join(" "));
  };
  fc.assert(fc.property(fc.array(game, { maxLength: 20 }), unchanged), { seed: 13, numRuns: 200 });
});
