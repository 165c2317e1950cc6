// `parlour/beats` as the package exports it. Here the kind of each argument is checked, and inside, its range.
import {
  ANYTHING,
  BYTES,
  type Expected,
  either,
  FUNCTION,
  having,
  listOf,
  NUMBER,
  objectWith,
  oneOf,
  optional,
  options,
  TEXT,
  tuples,
} from "../core/arguments.ts";
import { checked, checkedAsync, checkedClass } from "../core/checked.ts";
import * as beats from "./index.ts";

export * from "./index.ts";

const game: Expected = {
  wanted: 'a Game, such as builtInGame("rps")',
  accepts: (value) => value instanceof beats.Game,
};
const chart = having("a chart, as parseChart gives it", "moves", "payoffs");
const subject = either(game, chart);
const results = either(subject, having("the result of readRecords", "pairs"));
const moves = listOf(TEXT);
const rules = listOf(having("a rule, which has a method `beats`", "beats"));
const source = either(TEXT, BYTES);
const seeding = options({ seed: ANYTHING });
const reading = options({ scale: ANYTHING, columns: having("an object"), sheet: TEXT, take: moves, skip: moves });
const pairs = tuples('a list of pairs, such as [["rock", "scissors"]]');
const figure = either(NUMBER, TEXT);
const play = either(TEXT, having("a play", "move"));

export const balancedRules = checked(beats.balancedRules, {
  moves: either(NUMBER, moves),
  options: options({ ties: ANYTHING }),
});
export const builtInGame = checked(beats.builtInGame, { name: TEXT });
export const builtInRules = checked(beats.builtInRules, { name: TEXT });
export const pairsRule = checked(beats.pairsRule, { pairs });
export const parseRules = checked(beats.parseRules, { text: TEXT });
export const peaceRule = checked(beats.peaceRule, { move: TEXT });
export const randomRule = checked(beats.randomRule, { move: TEXT });
export const ringRule = checked(beats.ringRule, { moves });
export const thriceRule = checked(beats.thriceRule, { move: TEXT });

export const chartOfGame = checked(beats.chartOfGame, { game, options: seeding });
export const createChart = checked(beats.createChart, {
  moves,
  cells: listOf(listOf(ANYTHING)),
  options: options({ scale: ANYTHING, columnMoves: moves }),
});
export const editChart = checked(beats.editChart, { chart, move: TEXT, against: TEXT });
export const formatChart = checked(beats.formatChart, {
  chart,
  options: options({ format: oneOf("csv", "tsv", "markdown") }),
});
export const gameOfChart = checked(beats.gameOfChart, { chart });
export const parseChart = checked(beats.parseChart, { text: TEXT, options: reading });
export const parseRelation = checked(beats.parseRelation, { text: TEXT, options: reading });
export const planRelation = checkedAsync(beats.planRelation, { source, options: reading });
export const readRecords = checkedAsync(beats.readRecords, { source, options: reading });
export const readRelation = checkedAsync(beats.readRelation, { bytes: BYTES, options: reading });

export const analyze = checkedAsync(beats.analyze, {
  subject,
  options: options({ tolerance: figure, seed: ANYTHING, onProgress: FUNCTION }),
});
export const bestLineups = checked(beats.bestLineups, {
  subject,
  options: objectWith({ opponents: listOf(moves), pool: optional(moves) }),
});
export const playField = checked(beats.playField, {
  subject: results,
  options: options({ field: having("an object"), onProgress: FUNCTION }),
});
export const playLineups = checked(beats.playLineups, {
  subject,
  ours: moves,
  theirs: moves,
  options: options({ format: ANYTHING, bans: ANYTHING }),
});
export const rate = checked(beats.rate, {
  subject: results,
  options: options({ prior: ANYTHING, onProgress: FUNCTION }),
});
export const rebalance = checkedAsync(beats.rebalance, {
  subject,
  options: options({
    move: TEXT,
    target: either(TEXT, having("an object")),
    step: figure,
    tolerance: figure,
    locks: listOf(moves),
    onProgress: FUNCTION,
  }),
});

export const createBot = checkedAsync(beats.createBot, { name: TEXT, game, options: seeding });
export const runTournament = checkedAsync(beats.runTournament, {
  game,
  options: options({ entrants: listOf(either(TEXT, having("an entrant", "name"))), onProgress: FUNCTION }),
});

const CheckedGame = checkedClass(beats.Game, {
  new: { parts: objectWith({ moves, rules }) },
  methods: {
    beats: { a: play, b: play },
    outcome: { a: play, b: play },
    chance: { a: TEXT, b: TEXT },
    verb: { a: TEXT, b: TEXT },
    move: { name: TEXT },
    extend: { parts: objectWith({ moves: optional(moves), rules: optional(rules) }) },
  },
});
const CheckedMatch = checkedClass(beats.Match, {
  new: { game, options: seeding },
  methods: { play: { firstMove: TEXT, secondMove: TEXT } },
});

export { CheckedGame as Game, CheckedMatch as Match };
