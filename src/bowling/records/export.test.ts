import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatGame, readScores, scoreGame, writeScores } from "../index.ts";
import { bytes, legalBalls, RULE_NAMES } from "../testing/games.ts";

const name = fc.constantFrom(
  "Ann",
  "=1+1",
  "-5",
  "Lee, Ann",
  'José "Pepe"',
  "@home",
  "007",
  "<b>x</b>",
  "# 1",
  "'t Hooft",
);
const optional = (value) => fc.option(value, { nil: undefined });

const record = fc
  .constantFrom(...RULE_NAMES)
  .chain((rules) =>
    fc.record({
      rules: fc.constant(rules),
      bowler: name,
      team: optional(name),
      substituteFor: optional(name),
      ...{ event: optional(name), league: optional(name), ball: optional(name), centre: optional(name) },
      oilPattern: optional(name),
      practice: optional(fc.constant(true)),
      date: optional(fc.constantFrom("2026-03-04", "2025-12-31")),
      week: optional(fc.integer({ min: 1, max: 40 })),
      game: optional(fc.integer({ min: 1, max: 4 })),
      balls: optional(legalBalls(rules)),
      total: fc.nat(300),
      frameBowlers: fc.oneof(fc.constant(undefined), fc.array(name, { maxLength: 10 })),
    }),
  )
  .map(({ balls, ...details }) => {
    const game = balls && scoreGame(balls, details);
    return {
      ...details,
      total: game?.total ?? details.total,
      finished: game?.finished ?? true,
      marks: game && formatGame(game),
    };
  });

const facts = ({ file: _file, line: _line, ...game }) => game;

describe.each(["csv", "json"])("%s", (format) => {
  test("reads back the same", async () => {
    const readsBack = async (games) => {
      const absences = [
        { bowler: "Ben", week: 2, game: 1, reason: "absent" },
        { team: "Owls", week: 2, reason: "vacant" },
      ];
      const read = await readScores(await writeScores({ games, absences }, { format }));
      expect([read.problems, read.warnings]).toEqual([[], []]);
      expect(read.games.map(facts)).toEqual(games.map(facts));
      expect(read.absences).toMatchObject(absences);
    };
    await fc.assert(fc.asyncProperty(fc.array(record, { minLength: 1, maxLength: 4 }), readsBack), {
      seed: 12,
      numRuns: 50,
    });
  });

  test("the sample of version 1 opens", async () => {
    const { games, absences, problems } = await readScores(
      readFileSync(new URL(`fixtures/scores-v1.${format}`, import.meta.url)),
    );
    expect(problems).toEqual([]);
    expect(games).toMatchObject([
      { bowler: "=1+1", date: "2026-03-14", total: 14, finished: false, marks: "-5 8[7-10]1" },
      { bowler: "Ann", rules: "five-pin", total: 231, finished: true },
      { team: "Owls", frameBowlers: ["Ann", "Ben"], total: 20 },
    ]);
    expect(absences).toMatchObject([{ bowler: "Ben", week: 2, reason: "absent" }]);
  });
});

test("a name such as =1+1 and a frame such as -5 stay text in a spreadsheet", async () => {
  const games = [{ bowler: "=1+1", rules: "tenpin", total: 5, finished: false, marks: "-5" }];
  expect(new TextDecoder().decode(await writeScores({ games }, { format: "csv" }))).toContain("\n'=1+1,tenpin,'-5,");
});

test("scores from a later version are refused", async () => {
  await expect(readScores(bytes('{"format":"parlour-bowling-scores","version":3}'))).rejects.toMatchObject({
    code: "unknown-version",
  });
});
