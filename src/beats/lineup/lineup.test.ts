import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { bestLineups, createChart, parseChart, playLineups } from "../index.ts";
import { antisymmetric, namesFor } from "../testing/charts.ts";

// The expected values were worked out by a separate program, in exact fractions.
const CHART = parseChart(",x,y,z\na,.6,.4,.5\nb,.3,.7,.6\nc,.5,.4,.8", { roles: true });
const play = (ours, theirs, options) => playLineups(CHART, [...ours], [...theirs], options);

function randomChart(seed, size) {
  const random = Random.seeded(seed);
  return createChart(
    namesFor(size),
    antisymmetric(size, () => random.below(41) - 20).map((row) => row.map((lead) => 50 + lead)),
  );
}

test.each([
  ["conquest", "ab", "xy", 0, "101/200"],
  ["last-hero", "ab", "xy", 0, "99/200"],
  ["conquest", "abc", "xyz", 1, "139/250"],
  ["last-hero", "abc", "xyz", 1, "32221/57250"],
  ["last-hero", "abc", "xyz", 0, "3709230613/6653331250"],
  ["conquest", "a", "y", 0, "2/5"],
])("in %s, %s against %s with %i bans wins %s", (format, ours, theirs, bans, exactWinRate) => {
  const [top, bottom] = exactWinRate.split("/");
  expect(play(ours, theirs, { format, bans })).toMatchObject({
    exactWinRate,
    winRate: expect.closeTo(top / bottom, 12),
  });
});

test("three decks a side in Conquest", () => {
  expect(play("abc", "xyz").winRate).toBeCloseTo(0.5755762625, 10);
});

test("the bans are given with their shares, and the chance after each", () => {
  const { ours, theirs, chances } = play("abc", "xyz", { format: "last-hero", bans: 1 });
  const shares = (choices) => Object.fromEntries(choices.map(({ decks, share }) => [decks, Math.round(share * 229)]));
  expect([shares(ours), shares(theirs)]).toEqual([
    { x: 149, y: 80, z: 0 },
    { a: 0, b: 95, c: 134 },
  ]);
  expect(chances[1]).toEqual([0.553, 0.65, 0.501].map((chance) => expect.closeTo(chance, 9)));
});

test("a series that rests on few games says so", () => {
  const chart = parseChart("deck,opponent,wins,losses\na,b,60,40\na,c,3,0\nb,c,50,50");
  expect(playLineups(chart, ["a"], ["b", "c"]).warnings).toMatchObject([{ code: "few-games", moves: ["a", "c"] }]);
  expect(playLineups(chart, ["b"], ["a", "c"]).warnings).toEqual([]);
});

describe.each(["conquest", "last-hero"])("in %s", (format) => {
  const chart = randomChart(1, 7);
  const [ours, theirs] = [
    ["m0", "m1", "m2", "m3"],
    ["m3", "m4", "m5", "m6"],
  ];

  test("equal line-ups are even, and the two sides' chances add up to 1", () => {
    expect(playLineups(chart, ours, ours, { format, bans: 1 }).exactWinRate).toBe("1/2");
    const chances = [
      playLineups(chart, ours, theirs, { format, bans: 1 }),
      playLineups(chart, theirs, ours, { format, bans: 1 }),
    ];
    expect(chances[0].winRate + chances[1].winRate).toBeCloseTo(1, 12);
  });

  test("the pool's line-ups are ranked by their mean exact chance", () => {
    const opponents = [
      ["m0", "m1"],
      ["m4", "m6"],
    ];
    const ranked = bestLineups(chart, { format, opponents, pool: ours });
    const chanceOf = (decks) =>
      opponents.reduce((sum, other) => sum + playLineups(chart, decks, other, { format }).winRate / 2, 0);
    expect(ranked).toHaveLength(6);
    expect(ranked.map(({ winRate }) => winRate)).toEqual(
      ranked
        .map(({ decks }) => chanceOf(decks))
        .sort((a, b) => b - a)
        .map((chance) => expect.closeTo(chance, 9)),
    );
  });
});

test.each([
  [() => play("aa", "xy"), "bad-lineup"],
  [() => play("ab", "xy", { bans: 2 }), "bad-lineup"],
  [() => play("ax", "xy"), "unknown-move"],
  [() => play("ab", "xy", { format: "swiss" }), "bad-option"],
  [() => playLineups(parseChart(",a,b,c\na,,6,7\nb,4,,\nc,3,,"), ["a", "b"], ["a", "c"]), "unknown-pair"],
  [() => playLineups(randomChart(2, 8), namesFor(8), namesFor(8)), "limit-exceeded"],
  [() => bestLineups(randomChart(2, 60), { opponents: [namesFor(4)] }), "limit-exceeded"],
])("refusal %#", (attempt, code) => {
  expect(attempt).toThrow(expect.objectContaining({ code }));
});
