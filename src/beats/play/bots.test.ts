import { describe, expect, test } from "vitest";
import { BOTS, builtInGame, createBot, gameOfChart, Match, parseChart, runTournament } from "../index.ts";
import { estimate } from "./interval.ts";

const RPS = builtInGame("rps");
const CHART = gameOfChart(parseChart(",a,b,c,d\na,,9,3,8\nb,1,,9,8\nc,7,1,,8\nd,2,2,2,"));

async function lead(game, name, opponent, throws = 300) {
  const [bot, other] = [await createBot(name, game, { seed: 1 }), await createBot(opponent, game, { seed: 2 })];
  const match = new Match(game);
  for (let turn = 0; turn < throws; turn++) {
    const { first, second } = match.play(bot.choose(), other.choose());
    bot.observe(first, second);
    other.observe(second, first);
  }
  return (match.score.wins - match.score.losses) / throws;
}

describe("champion", () => {
  test.each([
    ["rps", RPS, ["stubborn", "cycle", "counter", "copycat", "frequency", "gambler", "markov", "historian"], 0.35],
    ["rps-15", builtInGame("rps-15"), ["stubborn", "cycle", "counter", "copycat"], 0.35],
    ["fire-water", builtInGame("fire-water"), ["stubborn", "cycle", "counter", "random"], 0.25],
    ["a chart", CHART, ["stubborn", "cycle", "counter"], 0.25],
  ])("exploits habits in %s", async (_, game, opponents, least) => {
    for (const opponent of opponents) expect(await lead(game, "champion", opponent), opponent).toBeGreaterThan(least);
  });

  test("holds its own against the equilibrium where some moves are bad", async () => {
    expect(await lead(builtInGame("well"), "champion", "equilibrium", 3000)).toBeGreaterThan(-0.04);
  });

  test("loses little even to an opponent who runs a copy of it", async () => {
    const [bot, copy] = [await createBot("champion", RPS, { seed: 1 }), await createBot("champion", RPS, { seed: 2 })];
    const match = new Match(RPS);
    const beater = { rock: "paper", paper: "scissors", scissors: "rock" };
    for (let turn = 0; turn < 2000; turn++) {
      const { first, second } = match.play(bot.choose(), beater[copy.choose()]);
      for (const player of [bot, copy]) player.observe(first, second);
    }
    expect(match.score.losses - match.score.wins).toBeLessThan(120);
  });
});

test("the equilibrium bot plays the equilibrium", async () => {
  const bot = await createBot("equilibrium", builtInGame("fire-water"));
  const moves = Array.from({ length: 9000 }, () => bot.choose());
  expect(moves.filter((move) => move === "rock").length).toBeCloseTo(1000, -2.3);
  expect(moves.filter((move) => move === "water").length).toBeCloseTo(3000, -2.5);
});

test("a chart's game is won at the chart's rates, by one side at a time", () => {
  const match = new Match(CHART, { seed: 3 });
  for (let turn = 0; turn < 5000; turn++) match.play("c", "a");
  expect(match.score.ties).toBe(0);
  expect(match.score.wins).toBeCloseTo(3500, -2.3);
});

describe("a tournament", () => {
  test.each(["rps-weird", "rps-7"])("has every bot play %s, the same way for a seed", async (name) => {
    const run = (seed) => runTournament(builtInGame(name), { matches: 2, throws: 12, seed });
    const result = await run(1);
    expect(result.standings).toHaveLength(BOTS.length);
    expect(result.standings.reduce((total, { mean }) => total + mean, 0)).toBeCloseTo(0, 9);
    expect(await run(1)).toEqual(result);
    expect(await run(2)).not.toEqual(result);
  });

  test("takes a bot of your own, and ends it even when it cheats", async () => {
    let ended = 0;
    const always = (move) => ({
      name: move,
      start: () => ({ choose: async () => move, observe() {}, end: () => ended++ }),
    });
    const { standings } = await runTournament(RPS, {
      entrants: [always("rock"), always("paper")],
      matches: 2,
      throws: 10,
    });
    expect(standings[0]).toMatchObject({ name: "paper", mean: 10, low: 10, high: 10, against: [{ name: "rock" }] });
    await expect(runTournament(RPS, { entrants: ["random", always("gun")] })).rejects.toThrow('"gun" made a bad throw');
    expect(ended).toBe(5);
  });

  test("gives Student's interval", () => {
    // Student's own sleep data, whose published interval is 0.70 to 2.46.
    const { low, high } = estimate([[1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]]);
    expect([low.toFixed(2), high.toFixed(2)]).toEqual(["0.70", "2.46"]);
  });
});
