import { COMMON_PROBLEMS, SHEET_PROBLEMS } from "../core/problem-codes.ts";

const SCORING = {
  "ambiguous-mark": "A mark could be read in two ways.",
  "bad-argument": "An argument is of the wrong kind.",
  "bad-ball": "A ball is not a count, a mark or a set of standing pins.",
  "bad-mark": "The text is not a count or a mark.",
  "bad-pins": "The text is not a set of pins.",
  "bad-target": "The score to reach is not a number.",
  "frame-too-long": "A frame has more balls than it can hold.",
  "frame-too-short": "A frame lacks a ball.",
  "game-over": "A ball comes after the end of the game.",
  "impossible-ball": "A ball fells more than was standing.",
  "misplaced-mark": "A strike or spare is marked where none can be.",
  "pins-disagree": "A ball's count does not match the pins that it left.",
  "unknown-rules": "There is no rule set of that name.",
} as const;

const READING = {
  "bad-date": "The text is not a date.",
  "bad-frame": "A frame's number is out of range.",
  "bad-json": "The file is not valid JSON.",
  "bad-number": "A cell that must hold a whole number does not.",
  "bad-score": "A cell is not a total, a game's marks or an absence.",
  "bad-yaml": "The file is not valid YAML.",
  "bowler-columns": "The columns were taken as one for each bowler, which may be wrong.",
  "extra-cell": "A row has a cell beyond the last heading.",
  "impossible-total": "No game can have this total.",
  "leaves-were-dates": "A spreadsheet turned leaves such as 7-10 into dates, and they were turned back.",
  "more-problems": "There are further problems, which are not listed.",
  "no-bowler": "A row names no bowler.",
  "no-bowler-column": "No column is known to name the bowler, but one may.",
  "no-game": "A row or line holds no game.",
  "no-games": "The file holds no games.",
  pacer: "A pacer's games were left out.",
  "pooled-games": "Games with no bowler, from several files or tabs, were counted as one person's.",
  "repeated-column": "A heading is repeated, and its second column was not read.",
  "repeated-games": "The same games seem to be given more than once.",
  "repeated-key": "A key is given twice in JSON or YAML.",
  "season-totals": "The table holds a season's totals, not games, so it can only be carried in.",
  "several-lists": "More than one tab of a workbook could be the roster, the payments or the totals.",
  "unknown-headings": "The headings were not recognised, so the rows were read by their cells.",
  "unknown-version": "The file was saved by a later Parlour.",
  "unused-figures": "A column that could hold games or averages was not read.",
  "wrong-running-score": "A running score on the sheet differs from the balls.",
  "wrong-series": "A series on the sheet differs from the sum of its games.",
  "wrong-total": "A total on the sheet differs from the balls.",
  "zero-game": "A game of 0 was counted as bowled.",
  "zeros-as-absence": "A row of zeros was taken for games that were not bowled.",
} as const;

const LANE = {
  "bad-event": "An event has no known type, or a field of the wrong kind.",
  "bad-name": "A bowler or team has no name.",
  "bad-setup": "The lane cannot start with these bowlers and teams.",
  "damaged-log": "A line of the lane's log is not JSON.",
  "duplicate-bowler": "A bowler is named twice.",
  "game-not-begun": "A new game was asked for before this one began.",
  "no-such-ball": "The ball to correct does not exist.",
  "not-a-lane-log": "The file is not a lane's log.",
  "nothing-to-undo": "There is nothing to undo.",
  "out-of-turn": "The ball names a bowler who is not up.",
  "torn-event": "The log's last line was cut short, and was dropped.",
  "unknown-bowler": "The bowler is not on the lane, or on no roster.",
  "unknown-team": "The team does not exist, or is needed and was not given.",
} as const;

const LEAGUE = {
  "bad-amount": "The text is not an amount of money in whole cents.",
  "bad-bylaws": "The bylaws are not valid at the place given.",
  "baker-in-league": "A Baker game is marked extra or in part, or a bowler has a score of their own in one.",
  "bowled-ahead": "Scores are for a later week, and count once that week is bowled.",
  "duplicate-game": "A bowler's game is entered twice.",
  "extra-game": "A bowler has more games in a week than a night holds.",
  "no-legal-lineup": "The bylaws set no legal lineup, so a team of absentees can win points.",
  "prizes-exceed-fund": "The fixed prizes cost more than the prize fund holds.",
  "row-left-out": "A roster's row was taken for a total.",
  "roll-off-due": "A season or half ended level on points, and needs a roll-off.",
  "scores-missing": "One side of a match has no scores, so the match waits.",
  "too-many-bowlers": "A team has more bowlers in a game than its lineup holds.",
  "unfinished-game": "A league game is not finished.",
  "unknown-week": "A row's week cannot be told, or is outside the season.",
  "week-already-counted": "A row's week is already in the opening totals.",
  "wrong-rules": "A game was bowled under other rules than the league's.",
  "wrong-team": "A row names a team that the bowler cannot bowl for.",
} as const;

export const PROBLEMS = { ...COMMON_PROBLEMS, ...SHEET_PROBLEMS, ...SCORING, ...READING, ...LANE, ...LEAGUE } as const;

/** The `code` of each problem that `parlour/bowling` reports. Later releases may add more. */
export type ProblemCode = keyof typeof PROBLEMS;
