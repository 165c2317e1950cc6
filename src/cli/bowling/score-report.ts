// Writes games a batch at a time, because the report on a million of them is too large to build as one string.
import { once } from "node:events";
import { type Game, type GameRecord, neededFor, type ScoreFile, scoreGame } from "../../bowling/index.ts";
import { describeNeeded } from "../../render/bowling/needed.ts";
import { FRAME_NUMBERS, labelsOf, type SheetRow, sheetRow } from "../../render/bowling/sheet-rows.ts";
import { withProgress } from "../progress.ts";
import { withFlags } from "../remedies.ts";
import { EXIT, printable, printProblems, printText, type Reading } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { sheetText } from "./sheet-text.ts";

export interface ScoreReportOptions {
  readonly json?: boolean | undefined;
  readonly target?: number | undefined;
}

const MOST_GAMES_ON_A_SHEET = 100;
const BATCH = 500;

export async function reportScores(
  { games, problems, warnings, reading }: ScoreFile & { readonly reading?: Reading },
  { json, target }: ScoreReportOptions,
): Promise<void> {
  if (problems.length > 0) process.exitCode = EXIT.badInput;
  if (json) {
    process.stdout.write('{\n  "games": [');
    await inBatches(games, (batch, start) =>
      batch.map((game, at) => `${start + at > 0 ? "," : ""}\n    ${JSON.stringify(gameJson(game, target))}`).join(""),
    );
    printText(
      `\n  ],${JSON.stringify({ warnings: warnings.map(withFlags), problems: problems.map(withFlags), plan: reading?.plan }, undefined, 2).slice(1)}`,
    );
  } else if (games.length <= MOST_GAMES_ON_A_SHEET && games.some(({ marks }) => marks !== undefined)) {
    const rows = games.map(sheetRow);
    printText([sheetText(rows), ...rows.flatMap((row) => notesOn(row, target))].join("\n"));
  } else await inBatches(games, (batch) => `${formatTextTable(batch.map(gameLine))}\n`);
  if (reading && !json) printText(`\n${printable(reading.line)}`);
  printProblems("warning", warnings);
  printProblems("error", problems);
}

function inBatches(
  games: readonly GameRecord[],
  textOf: (batch: readonly GameRecord[], start: number) => string,
): Promise<void> {
  return withProgress(async (progress) => {
    for (let start = 0; start < games.length; start += BATCH) {
      if (!process.stdout.isTTY) progress.update(`Writing game ${start.toLocaleString("en")}`);
      if (!process.stdout.write(textOf(games.slice(start, start + BATCH), start))) await once(process.stdout, "drain");
    }
  });
}

/** Field by field: spreading the record takes three times as long, and twice the memory, on a large file. */
function gameJson(record: GameRecord, target: number | undefined): object {
  const {
    bowler,
    team,
    event,
    date,
    week,
    game: number,
    frameBowlers,
    file,
    line,
    rules,
    total,
    finished,
    marks,
  } = record;
  const game = marks === undefined ? undefined : scoreGame(marks, record);
  return {
    bowler,
    team,
    event,
    league: record.league,
    ball: record.ball,
    oilPattern: record.oilPattern,
    centre: record.centre,
    practice: record.practice,
    extra: record.extra,
    framesBowled: record.framesBowled,
    date,
    week,
    game: number,
    frameBowlers,
    file,
    line,
    rules,
    marks: marks ?? null,
    total,
    finished,
    running: game?.running ?? FRAME_NUMBERS.map(() => null),
    maxPossible: game?.maxPossible ?? total,
    splits: game ? splitsIn(game) : null,
    needed: game && target !== undefined ? neededFor(game, target) : undefined,
  };
}

function splitsIn({ frames }: Game): number {
  return frames.reduce((count, balls) => count + balls.filter(({ split }) => split).length, 0);
}

function gameLine(record: GameRecord): (string | number)[] {
  const { title, subtitle } = labelsOf(record);
  return [title, subtitle, record.total, `${record.marks ?? ""}${record.finished ? "" : " …"}`];
}

function notesOn({ title, game }: SheetRow, target: number | undefined): string[] {
  if (!game) return [];
  const notes = [
    game.penalty > 0 && `Fouls take ${game.penalty} off the total.`,
    game.next && `Unfinished, in frame ${game.next.frame}. The best finish is ${game.maxPossible}.`,
    target !== undefined && describeNeeded(neededFor(game, target), target),
  ].filter(Boolean);
  return notes.length === 0 ? [] : [printable(`${title && `${title}: `}${notes.join(" ")}`)];
}
