import { COMMON_PROBLEMS, SHEET_PROBLEMS } from "../core/problem-codes.ts";

const RULES = {
  "bad-chance": "A rule's chance is not between 0 and 1.",
  "bad-rule": "A line of the rules cannot be read.",
  contradiction: "Two rules disagree, or a move beats itself.",
  "doubtful-verb": "An unfamiliar verb was taken for a win, and could mean a loss.",
  "duplicate-move": "A move is named twice.",
  "needs-a-draw": "A rule of chance was asked without a random generator.",
  "no-balanced-game": "No balanced game has that number of moves.",
  "no-moves": "The input holds no rules or moves.",
  "similar-names": "Two names differ so little that they may be one move.",
  "unknown-game": "There is no built-in game of that name.",
  "unknown-move": "The game has no move of that name.",
  "unnamed-move": "A move has no name.",
} as const;

const READING = {
  "ambiguous-columns": "Two choices of columns fit equally well.",
  "bad-cell": "A cell is not a result.",
  "bad-json": "The file is not valid JSON.",
  "bad-nfg": "The Gambit file is not valid at the line given.",
  "bad-number": "A value is not a finite number.",
  "blank-filled": "Blank cells were filled in, and the message says from what.",
  "cell-out-of-range": "A cell is outside its scale.",
  "column-ignored": "A column of figures was not read.",
  "column-names": "The columns are named differently from the rows, and were matched by their order.",
  "not-a-chart": "The table is neither a chart nor a list of results.",
  "not-constant-sum": "One player's gain is not the other's loss.",
  "not-square": "The cells do not match the number of moves.",
  "not-two-players": "The game is not for two players.",
  "other-sides": "Another pair of columns could be the two sides.",
  "several-charts": "The table holds more than one chart.",
  "shifted-row": "A row's cells seem to be one column out of place.",
  "unclear-scale": "The cells could be on more than one scale.",
} as const;

const ANALYSIS = {
  "bad-option": "An option is of the wrong kind, or out of range.",
  "cannot-rebalance": "This game cannot be rebalanced.",
  "few-games": "A pair's result rests on few games.",
  "has-roles": "A chart with separate roles cannot be played.",
  "no-rebalance": "No change was found that reaches the goal.",
  "other-equilibria": "The target mix is best play, but so are other mixes.",
  "pair-mismatch": "A pair's two cells disagree.",
  simulated: "The chart was estimated by playing the rules.",
  "solver-failed": "The solver gave no answer that could be proved.",
  "solver-unavailable": "The solver could not be loaded.",
  "uneven-mirror": "A move against itself is not even.",
  "unknown-bot": "There is no bot of that name.",
  "unknown-pair": "A pair has no result.",
  "wider-margins": "A rebalancing had to go past the chart's widest margin.",
} as const;

const RECORDS = {
  "bad-lineup": "A line-up has the wrong size, or a deck twice.",
  "needs-win-rates": "The job needs win rates, with one set of moves for both players.",
  "no-sample-sizes": "The chart does not say how many games each cell rests on.",
  "one-sided-results": "Some results are all one way, so a small prior keeps the ratings finite.",
  "rare-moves": "Moves with too few games were left out.",
  "separate-groups": "Some groups never met, and are not ranked against each other.",
} as const;

export const PROBLEMS = {
  ...COMMON_PROBLEMS,
  ...SHEET_PROBLEMS,
  ...RULES,
  ...READING,
  ...ANALYSIS,
  ...RECORDS,
} as const;

/** The `code` of each problem that `parlour/beats` reports. Later releases may add more. */
export type ProblemCode = keyof typeof PROBLEMS;
