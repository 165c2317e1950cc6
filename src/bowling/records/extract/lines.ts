// A line with no header above it: an optional name and date, then a game or a night's totals.
import type { Row, Sheet } from "../../../core/sheet/model.ts";
import { quote } from "../../../core/text.ts";
import { splitWords } from "../../notation/words.ts";
import { FRAMES, type Rules } from "../../scoring/rules.ts";
import { absenceIn } from "../cells.ts";
import { labelledLine, ONLY_A_WEEK, weekIn } from "./labels.ts";
import type { RawDetails, RawRecord, RawScore } from "./raw.ts";

const SHORTEST_GAME = 11;
const NO_GAME_ADVICE = "Put a name on the line of each of its games, as in Ann: X 7/ 9-, and start a comment with #.";

export function recordOfLine(row: Row, given: RawDetails, sheet: Sheet, rules: Rules, namesFirst: boolean): RawRecord {
  const { line } = row;
  const { labels, date = given.date, cells } = labelledLine(row, sheet, rules, namesFirst);
  if (cells.length === 0) {
    return {
      problem: { code: "no-game", message: `${quote(row.cells.join(" "))} holds no game. ${NO_GAME_ADVICE}`, line },
    };
  }
  const week = weekIn(labels.find((label) => ONLY_A_WEEK.test(label))) ?? given.week;
  const [bowler = given.bowler, team] = labels.filter((label) => !ONLY_A_WEEK.test(label));
  return { details: { bowler, team, date, week, line }, score: scoreOf(cells, rules) };
}

function scoreOf(cells: readonly string[], rules: Rules): RawScore {
  const words = cells.length === 1 ? splitWords(cells[0] ?? "") : cells;
  const areGames = cells.length > 1 && cells.every((cell) => cell.length >= SHORTEST_GAME);
  if (!areGames && !areTotals(words, rules)) return { form: "words", cells };
  return { form: words.length === 1 ? "game" : "games", cells: withoutSeries(words, rules) };
}

/** A last figure that is the sum of the others is their series, unless it could well be a third game. */
function withoutSeries(words: readonly string[], { perfectGame }: Rules): readonly string[] {
  const games = words.slice(0, -1);
  const sum = games.reduce((pins, word) => pins + Number(word), 0);
  const count = games.filter(Boolean).length;
  const isSeries = sum === Number(words.at(-1)) && count > (sum > perfectGame ? 1 : 2);
  return isSeries ? games : words;
}

/** Numbers past a rack are totals if they are too few to be a game's frames, or too long to be frames at all. */
function areTotals(words: readonly string[], { rack, perfectGame, ballsPerFrame }: Rules): boolean {
  const totals = words.filter((word) => /^[1-9]\d{1,3}$/.test(word) && Number(word) > rack);
  const absences = words.filter((word) => word === "" || (word.length > 1 && absenceIn(word)));
  if (words.some((word) => /^[1-9]$/.test(word))) return false;
  if (ballsPerFrame === 3 && totals.some((word) => Number(word) > perfectGame)) return false;
  const mostAreLong = totals.filter(({ length }) => length === 3).length > words.length / 2;
  if (mostAreLong && (ballsPerFrame === 2 || words.length < FRAMES)) return true;
  return words.length < FRAMES && totals.length + absences.length === words.length;
}
