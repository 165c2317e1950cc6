// Lines with no header above them: an optional name and date, then a game or a night's totals.
import { ParlourError } from "../../core/errors.ts";
import type { Row, Table } from "../../core/table.ts";
import { quote } from "../../core/text.ts";
import { followFrames, followGame } from "../notation/parse.ts";
import { splitWords } from "../notation/words.ts";
import type { Referee } from "../scoring/referee.ts";
import { FRAMES, type Rules } from "../scoring/rules.ts";
import type { Collector, Entry } from "./collector.ts";
import { absenceIn, addGameCell } from "./game-cell.ts";
import { followBallList } from "./grid.ts";
import { dateHeading, isTitle, splitLabels, weekIn } from "./labels.ts";

const SHORTEST_GAME = 11;
const NO_GAME_ADVICE = "Put a name on the line of each of its games, as in Ann: X 7/ 9-, and start a comment with #.";
const ONLY_A_WEEK = /^week \d+:?$/i;
const ENDS_IN_A_NUMBER = /(?:(=\s*|\()|(?<=^|\s))(\d{2,3})\)?$/;

export function addHeadlessRows({ rows, format }: Table, collector: Collector): void {
  const { rules } = collector;
  let heading: Pick<Entry, "date" | "week"> = { week: weekIn(collector.options.file) };
  let followsNames = false;
  const read = ({ cells, line }: Row): void => {
    const text = cells.join(" ");
    if (text.startsWith("#")) return;
    const day = dateHeading(text, rules);
    if (ONLY_A_WEEK.test(text)) heading = { week: weekIn(text) };
    else if (day) heading = { ...heading, date: day };
    else {
      const labelled = splitLabels(format === "spaces" ? [text] : cells, rules, followsNames);
      if (collector.isEmpty && isTitle(labelled, rules)) {
        heading = { ...heading, week: weekIn(text) ?? heading.week };
        return;
      }
      if (labelled.cells.length === 0)
        throw new ParlourError("no-game", `${quote(text)} holds no game. ${NO_GAME_ADVICE}`);
      followsNames = labelled.labels.length > 0;
      const week = weekIn(labelled.labels.find((label) => ONLY_A_WEEK.test(label))) ?? heading.week;
      const names = labelled.labels.filter((label) => !ONLY_A_WEEK.test(label));
      const [bowler, team] = names.map((label) => collector.name(label));
      const date = collector.name(labelled.date ?? heading.date);
      addCells(labelled.cells, { bowler, team, date, week, rules, line }, collector);
    }
  };
  for (const row of rows) {
    if (row.problem) collector.problem(row.problem);
    else collector.attempt(row.line, () => read(row));
  }
}

function addCells(cells: readonly string[], entry: Entry, collector: Collector): void {
  const words = cells.length === 1 ? splitWords(cells[0] ?? "") : cells;
  const areGames = cells.length > 1 && cells.every((cell) => cell.length >= SHORTEST_GAME);
  if (!areGames && !areTotals(words, entry.rules)) {
    collector.attempt(entry.line, () => addOneGame(cells, entry, collector), entry);
    return;
  }
  for (const [index, text] of withoutSeries(words, entry.rules).entries()) {
    const game = words.length === 1 ? entry : { ...entry, game: index + 1 };
    collector.attempt(entry.line, () => addGameCell(text, game, collector), game);
  }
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

function addOneGame(cells: readonly string[], entry: Entry, collector: Collector): void {
  const whole = tryFollow(cells, entry.rules);
  if (whole instanceof ParlourError || !whole.finished) {
    const last = cells.at(-1) ?? "";
    const [ending = "", sign, digits] = ENDS_IN_A_NUMBER.exec(last) ?? [];
    const total = Number(digits);
    const rest =
      total > entry.rules.rack ? tryFollow(cells.with(-1, last.slice(0, -ending.length)), entry.rules) : whole;
    if (!(rest instanceof ParlourError) && (rest.finished || sign)) {
      collector.addBalls(entry, rest, { total });
      return;
    }
    // With a total at its end, the line's real fault is among the balls.
    if (whole instanceof ParlourError) throw rest instanceof ParlourError ? rest : whole;
  }
  collector.addBalls(entry, whole);
}

function tryFollow(row: readonly string[], rules: Rules): Referee | ParlourError {
  const cells = row.slice(0, row.findLastIndex(Boolean) + 1);
  try {
    if (cells.length > FRAMES + 2 && cells.every((cell) => cell.length <= 1 || /^1\d$/.test(cell)))
      return followBallList(cells, rules);
    return areFramesOfCounts(cells, rules) ? followFrames(cells, rules) : followGame(cells.join(" "), rules);
  } catch (error) {
    if (error instanceof ParlourError) return error;
    throw error;
  }
}

/** `10 | 7 3 | 9 0` has a cell to a frame. `5,4 7,2`, cut at its commas, has cells that straddle frames. */
function areFramesOfCounts(cells: readonly string[], { ballsPerFrame }: Rules): boolean {
  if (cells.length < 3 || cells.length > FRAMES) return false;
  const balls = cells.map((cell) => splitWords(cell).length);
  return (balls.at(-1) ?? 0) > 1 && balls.slice(0, -1).every((count) => count <= ballsPerFrame);
}
