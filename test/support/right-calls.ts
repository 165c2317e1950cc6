// One right call of each function and method that takes arguments, as `[what is called, its name, ...arguments]`.
import { readFileSync } from "node:fs";

const bytesOf = (text) => new TextEncoder().encode(text);

/** Calls a method, or with the name "new", a constructor. */
export function call(holder, name, args) {
  return name === "new" ? new holder(...args) : holder[name](...args);
}

export function lifeCalls(life) {
  const [glider, rule] = [life.bundledPattern("glider"), life.parseRule("B3/S23")];
  const [universe, line] = [new life.Universe(glider), new life.ElementaryLine(30)];
  const [origin, box] = [life.Point2D.at(0, 0), { left: 0, top: 0, right: 1, bottom: 1 }];
  const [world, view] = [life.World.of(origin), { left: 0, top: 0, width: 2, height: 2 }];
  const ruleFiles = () => undefined;
  return [
    [life, "advanceOnWorld", glider, 1],
    [life, "changeRule", glider, rule],
    [life, "elementaryDiagram", 30, 2, { start: "1" }],
    [life, "findObject", glider, glider],
    [life, "formatPattern", glider, "rle"],
    [life, "identify", life.bundledPattern("glider"), { maxGenerations: 4, maxPopulation: 9 }],
    [life, "parsePattern", "3o!", { rule: "Life", defaultRule: rule, ruleFiles }],
    [life, "parseRule", "Life", { ruleFiles }],
    [life, "readPattern", bytesOf("3o!"), { rule }],
    [life, "runPattern", glider, 1, { threads: 1, signal: new AbortController().signal, onProgress() {} }],
    [life, "writePattern", glider, "rle", { gzip: false }],
    [life, "makeSoup", "seed", { symmetry: "C1", rule }],
    [life.ElementaryLine, "new", 30, { start: "1" }],
    [line, "advance", 1, { budget: 1 }],
    [line, "row", 0, 1],
    [life.Pattern, "empty", rule],
    [glider, "with", { rule, name: "a", comments: ["b"], generation: 1 }],
    [glider, "withCells", [[0, 0, 1]]],
    ...["cellsIn", "cropped", "cleared"].map((name) => [glider, name, box]),
    ...["pasted", "hasSameCells"].map((name) => [glider, name, glider]),
    ...["moved", "getCell"].map((name) => [glider, name, 1, 1]),
    [glider, "turned", "flip-x"],
    [glider, "viewport", view],
    [life.Universe, "new", glider, { engine: "tiles", maxMemory: 64 }],
    [universe, "advance", 1, { budget: 1 }],
    [universe, "setCell", 0, 0, 1],
    [universe, "cellsIn", box],
    [universe, "viewport", view],
    [universe, "restore", glider],
    [life.RuleSet, "lifeLike", { birth: [3], survival: [2] }],
    [life.RuleSet, "elementary", 30],
    [new life.RuleSet(), "forState", 0, () => {}],
    [life.Point2D, "onTorus", 0, 0, 5, 5],
    [life.World, "of", origin, origin],
    [world, "after", 1, life.RuleSet.conway()],
    [world, "place", origin, 1],
    [world, "hasState", origin, 1],
    [world, "eachLiveCell", () => {}],
  ];
}

export async function bowlingCalls(bowling) {
  const [game, rules] = [bowling.scoreGame("X 72"), { rules: "tenpin" }];
  const [sheet, settings] = [
    bytesOf("Bowler,Game 1\nAnn,150"),
    readFileSync("src/bowling/league/fixtures/bylaws-v1.yaml"),
  ];
  const [scores, bylaws] = [await bowling.readScores(sheet), await bowling.readBylaws(settings)];
  const report = bowling.scoreLeague(bylaws, { games: [] });
  return [
    [bowling, "scoreGame", [10, 7], rules],
    [bowling, "describeLeave", [7, 10], rules],
    [bowling, "markOf", game.frames[0][0], rules],
    [bowling, "neededFor", game, 200],
    [bowling, "parseBalls", "7", { ...rules, after: [1] }],
    [bowling, "bowlerStats", scores.games],
    [bowling, "matchGames", scores.games, scores.games],
    [bowling, "readScores", sheet, { ...rules, file: "a", columns: {}, dateOrder: "dmy", skip: [], onProgress() {} }],
    [bowling, "writeScores", { games: scores.games, absences: [] }, { format: "csv" }],
    [bowling, "scoreLeague", bylaws, { games: [] }, { week: 1 }],
    [bowling, "groupedStats", scores.games, "month", {}],
    [bowling, "selectGames", scores.games, {}],
    [bowling, "leagueMoney", bylaws, report, []],
    [bowling, "nextSeason", bylaws, report],
    [bowling, "recapSheets", bylaws, report],
    [bowling, "leagueRoster", bylaws, 1],
    [bowling, "leagueRows", bylaws, { games: [] }],
    [bowling.Lane, "start", { bowlers: ["Ann"], ...rules, date: "2026-03-14" }],
    [bowling.Lane.start({ bowlers: ["Ann"] }), "after", { type: "ball", count: 7 }],
  ];
}

export function beatsCalls(beats) {
  const [game, text] = [beats.builtInGame("rps"), ",a,b\na,50,60\nb,40,50"];
  const [chart, seed] = [beats.parseChart(text), { seed: 1 }];
  // With no options at all, a tournament is a long one.
  const brief = { runTournament: (subject, options) => beats.runTournament(subject, { throws: 1, ...options }) };
  return [
    [beats, "analyze", game, { ...seed, tolerance: 0, onProgress() {} }],
    [beats, "balancedRules", ["a", "b", "c"], { ties: false }],
    [beats, "chartOfGame", game, seed],
    [beats, "createBot", "random", game, seed],
    [beats, "createChart", ["a"], [[0]], { scale: "signed" }],
    [beats, "editChart", chart, "a", "b", 55],
    [beats, "formatChart", chart, { format: "csv" }],
    [beats, "parseChart", text, { scale: "100", columns: {}, take: [] }],
    [beats, "readRelation", bytesOf(text), {}],
    [beats, "rebalance", game, { locks: [], step: 1, target: "uniform", onProgress() {} }],
    [brief, "runTournament", game, { entrants: ["random", "cycle"], matches: 2, throws: 1 }],
    [beats, "playLineups", chart, ["a"], ["b"], { format: "conquest", bans: 0 }],
    [beats, "playField", chart, { field: { a: 1 }, prior: 1 }],
    [beats.Game, "new", { name: "a", moves: game.moves, rules: game.rules }],
    [game, "extend", { moves: ["well"], rules: [] }],
    ...["beats", "outcome", "chance", "verb"].map((name) => [game, name, "rock", "paper"]),
    [game, "move", "rock"],
    [beats.Match, "new", game, seed],
    [new beats.Match(game), "play", "rock", "rock"],
  ];
}

export function arcadeCalls(arcade) {
  const [game, environment, batch] = [new arcade.Game(), new arcade.Environment(), new arcade.Batch(1)];
  environment.reset(1);
  batch.reset(1);
  return [
    [arcade, "createBot", "idle", { seed: 1 }],
    [arcade, "drawPixels", game, arcade.drawPixels(game)],
    [arcade.AttractMode, "new", { highScore: 1 }],
    [arcade.Batch, "new", 1, { frameSkip: 1 }],
    [game, "update", 0],
    [game, "draw", { draw() {}, write() {} }],
    [game, "restore", game.snapshot()],
    [environment, "step", 0],
    [environment, "restore", environment.snapshot()],
    [batch, "step", [0]],
    [batch, "resetSome", [0], [1]],
    [batch, "restore", 0, batch.snapshot(0)],
    [new arcade.Playback(game.toReplay()), "seek", 0],
  ];
}

const SLIPS = [undefined, null, "text", 5, true, [], ["text"], {}, new ArrayBuffer(2), Promise.resolve(), () => {}];

/** The arguments with one slip in them: in an argument, or in a field of one that is written out. */
export function* slipsIn(args) {
  for (const [index, argument] of args.entries()) {
    for (const slip of SLIPS) yield args.with(index, slip);
    if (
      argument?.constructor !== Object ||
      Object.keys(argument).length > 6 ||
      ("moves" in argument && "cells" in argument)
    )
      continue;
    for (const field of Object.keys(argument)) {
      for (const slip of SLIPS) yield args.with(index, { ...argument, [field]: slip });
    }
  }
}
