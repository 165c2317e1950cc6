// Reads the games of one row whose layout is known.
import { ParlourError } from "../../core/errors.ts";
import { followFrames, followGame } from "../notation/parse.ts";
import type { Referee } from "../scoring/referee.ts";
import { FRAMES } from "../scoring/rules.ts";
import type { Collector, Entry } from "./collector.ts";
import { type Cells, isYes } from "./entry.ts";
import { absenceIn, addGameCell, isNoGame } from "./game-cell.ts";
import { type BallCell, followBallList, followGrid } from "./grid.ts";
import { isSummary } from "./other-rows.ts";
import { areRunningTotals, recordedIn, runningIn } from "./recorded.ts";

export function addRow(row: Cells, entry: Entry, collector: Collector): void {
  if (isSummary(row, entry.bowler)) return;
  const status = row.field("status");
  const absence = absenceIn(status) ?? (/^vacan(t|cy)$/i.test(entry.bowler ?? "") ? "vacant" : undefined);
  if (absence) collector.addAbsence(entry, absence);
  else if (isYes(row.field("absent"))) collector.addAbsence(entry, "absent");
  else if (row.layout.games.length > 0) addSeries(row, entry, collector);
  else collector.attempt(row.line, () => addGame(row, entry, collector), entry);
}

function addSeries(row: Cells, entry: Entry, collector: Collector): void {
  const texts = row.all(row.layout.games);
  const totals: number[] = [];
  for (const [index, text] of texts.entries()) {
    const game = { ...entry, game: index + 1 };
    collector.attempt(row.line, () => totals.push(addGameCell(text, game, collector) ?? Number.NaN), game);
  }
  const sum = totals.length === texts.length ? totals.reduce((a, b) => a + b) : Number.NaN;
  const series = Number(row.field("series") || row.field("total") || Number.NaN);
  // Beside a handicap, a series may or may not include it.
  if (Number.isNaN(sum + series) || series === sum || row.layout.fields.handicap !== undefined) return;
  const message = `The series is recorded as ${series}, but ${totals.join(" + ")} is ${sum}. Check the games and the sum.`;
  collector.problem({ code: "wrong-series", message }, row.line);
}

function addGame(row: Cells, entry: Entry, collector: Collector): void {
  const { fields } = row.layout;
  const absence = absenceIn(row.field("marks"));
  if (absence && row.field("marks").length > 1) {
    collector.addAbsence(entry, absence);
    return;
  }
  const frames = row.all(row.layout.frames);
  if (areRunningTotals(frames)) {
    addGameCell(frames.at(-1) ?? "", entry, collector);
    return;
  }
  const referee = followBalls(row, entry, collector);
  if (referee) collector.addBalls(entry, referee, recordedIn(row, collector));
  else if (!isNoGame(row.field("total"))) addGameCell(row.field("total"), entry, collector);
  else if (runningIn(row).length >= FRAMES) addGameCell(runningIn(row).at(-1) ?? "", entry, collector);
  else if (hasOnlyGameColumn(row)) addGameColumn(row.at(fields.game), entry, collector);
}

/** With no other column for scores, "Game" holds them, unless it only numbers the games. */
function addGameColumn(text: string, entry: Entry, collector: Collector): void {
  if (entry.game !== undefined && entry.game <= entry.rules.rack) {
    throw new ParlourError(
      "missing-column",
      `Game ${entry.game} has no score. Name its column with --column total=HEADING.`,
    );
  }
  addGameCell(text, { ...entry, game: undefined }, collector);
}

function hasOnlyGameColumn({ layout }: Cells): boolean {
  const { fields, frames, balls, grid, running } = layout;
  return (
    (fields.marks ?? fields.total ?? fields.running ?? frames[0] ?? balls[0] ?? grid[0] ?? running[0]) === undefined
  );
}

function followBalls(row: Cells, entry: Entry, collector: Collector): Referee | undefined {
  const { grid, frames, balls } = row.layout;
  if (grid.some(({ count, leave }) => row.at(count ?? leave))) return followGridRow(row, entry, collector);
  if (frames.some((column) => row.at(column))) return followFrames(row.all(frames), entry.rules);
  if (balls.some((column) => row.at(column))) return followBallList(row.all(balls), entry.rules);
  const game = row.field("game");
  const marks = row.field("marks") || (/^\S+(?:[ ,]+\S+){5}|[xX/].*[xX/]/.test(game) ? game : "");
  if (isNoGame(marks)) return undefined;
  return /^[^ ]*,,/.test(marks) ? followBallList(marks.split(","), entry.rules) : followGame(marks, entry.rules);
}

function followGridRow(row: Cells, { rules }: Entry, collector: Collector): Referee {
  const cells = row.layout.grid.map(
    ({ frame, ball, count, leave, split, foul }): BallCell => ({
      frame,
      ball,
      // With no other column for the ball, "pins" is its count.
      text: row.at(count ?? leave),
      leave: count === undefined ? undefined : row.at(leave),
      split: split !== undefined && isYes(row.at(split)),
      foul: foul !== undefined && isYes(row.at(foul)),
    }),
  );
  try {
    return followGrid(cells, rules, (example) => {
      const message = `A spreadsheet has turned leaves into dates, and they have been recovered: ${example}.`;
      collector.warnOnce({ code: "leaves-were-dates", message }, row.line);
    });
  } catch (error) {
    if (!(error instanceof ParlourError) || !cells.some(({ leave }) => leave)) throw error;
    // Wrong pins need not cost the game, if its counts hold.
    const byCounts = followGrid(
      cells.map((cell) => ({ ...cell, leave: undefined })),
      rules,
    );
    collector.problem(error.toProblem(), row.line);
    return byCounts;
  }
}
