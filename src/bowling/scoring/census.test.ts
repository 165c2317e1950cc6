// Counts every possible game by driving `scoreGame`. Nothing here knows a rule: it asks which balls are legal, and it
// merges two beginnings when the scorer treats what follows them alike.
import { expect, test } from "vitest";
import { RULES, scoreGame } from "../index.ts";

function framesAfter(balls, rules, frame) {
  const { next } = scoreGame(balls, { rules });
  return next?.frame === frame ? next.counts.flatMap((count) => framesAfter([...balls, count], rules, frame)) : [balls];
}

function finishedWithGutters(balls, rules) {
  const gutters = [...balls];
  for (let game = scoreGame(gutters, { rules }); ; game = scoreGame(gutters, { rules })) {
    if (game.finished) return game.total;
    gutters.push(...Array(Math.max(1, (10 - game.next.frame) * RULES[rules].ballsPerFrame)).fill(0));
  }
}

function gamesByScore(rules) {
  let groups = [{ balls: [], worth: 0, games: [1n] }];
  for (let frame = 1; frame <= 10; frame++) {
    const merged = new Map();
    for (const group of groups) {
      for (const balls of framesAfter(group.balls, rules, frame)) {
        const worth = finishedWithGutters(balls, rules);
        const probes = frame < 10 ? [[1], [0, 1]] : [];
        const key = probes.map((probe) => finishedWithGutters([...balls, ...probe], rules) - worth).join();
        if (!merged.has(key)) merged.set(key, { balls, worth, games: [] });
        const { games } = merged.get(key);
        const gain = worth - group.worth;
        group.games.forEach((count, score) => {
          games[score + gain] = (games[score + gain] ?? 0n) + count;
        });
      }
    }
    groups = [...merged.values()];
  }
  return groups[0].games;
}

function summary(games) {
  const [most] = games.toSorted((a, b) => Number(b - a));
  return [games.reduce((a, b) => a + b), games.indexOf(most), most];
}

test("ten-pin has the published number of games, and its mode is 77", () => {
  const games = gamesByScore("tenpin");
  expect(summary(games)).toEqual([5_726_805_883_325_784_576n, 77, 172_542_309_343_731_946n]);
  expect([0, 1, 10, 100, 200, 288, 291, 300].map((score) => games[score])).toEqual([
    1n,
    20n,
    20_030_010n,
    50_613_244_155_051_856n,
    1_526_313_637n,
    12n,
    1n,
    1n,
  ]);
});

test("current-frame has the published number of games, and no score from 290 to 299", () => {
  const games = gamesByScore("current-frame");
  expect(summary(games)).toEqual([1_568_336_880_910_795_776n, 72, 43_781_414_679_391_290n]);
  expect(games.slice(290, 300).flat()).toEqual([]);
});

test("duckpin agrees with an independent count", () => {
  expect(summary(gamesByScore("duckpin"))).toEqual([286n ** 9n * 461n, 79, 258_085_489_212_664_863_100_540n]);
});
