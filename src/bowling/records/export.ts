import { type CsvCell, formatCsv } from "../../core/csv.ts";
import { formatFrames } from "../notation/format.ts";
import { scoreGame } from "../scoring/game.ts";
import { FRAMES } from "../scoring/rules.ts";
import type { Absence, GameRecord, RecordDetails, Scores } from "./record.ts";

export const EXPORT_FORMAT = "parlour-bowling-scores";
export const EXPORT_VERSION = 1;

type Row = RecordDetails & Partial<GameRecord> & Partial<Absence>;

const DETAILS = {
  Week: "week",
  Date: "date",
  Event: "event",
  Team: "team",
  Bowler: "bowler",
  "Sub for": "substituteFor",
  Game: "game",
} as const;

/** Scores as CSV or JSON that `readScores` reads back the same. The CSV keeps names and frames as text in a spreadsheet. */
export function formatScores(scores: Scores, options: { readonly format: "csv" | "json" }): string {
  const absences = scores.absences?.filter(({ reason }) => reason !== "unreadable") ?? [];
  return options.format === "csv"
    ? formatCsv(csvRows([...scores.games, ...absences]))
    : formatJson(scores.games, absences);
}

function* csvRows(rows: readonly Row[]): Generator<CsvCell[]> {
  const details = Object.entries(DETAILS).filter(
    ([, key]) => key === "bowler" || rows.some((row) => row[key] !== undefined),
  );
  const frameNumbers = (wanted: boolean): number[] =>
    Array.from({ length: wanted ? FRAMES : 0 }, (_, index) => index + 1);
  const frames = frameNumbers(rows.some((row) => row.balls));
  const bakerFrames = frameNumbers(rows.some((row) => row.frameBowlers));
  const typeOf = (type: string): string[] => (bakerFrames.length > 0 ? [type] : []);
  yield [
    ...details.map(([heading]) => heading),
    "Rules",
    ...frames.map((frame) => `Frame ${frame}`),
    "Total",
    ...typeOf("Type"),
    ...bakerFrames.map((frame) => `Frame ${frame} bowler`),
  ];
  for (const row of rows) {
    const marks = row.balls ? formatFrames(scoreGame(row.balls, row)) : [];
    yield [
      ...details.map(([, key]) => row[key]),
      row.rules,
      ...frames.map((frame) => marks[frame - 1]),
      row.reason ?? (row.finished ? row.total : undefined),
      ...typeOf(row.frameBowlers ? "Baker" : ""),
      ...bakerFrames.map((frame) => row.frameBowlers?.[frame - 1]),
    ];
  }
}

/** A line to each game, so that the file stays readable and a problem's line number means something. */
function formatJson(games: readonly GameRecord[], absences: readonly Absence[]): string {
  const list = (rows: readonly Row[]): string =>
    `[${rows.map((row) => `\n  ${JSON.stringify(stored(row))}`).join(",")}\n]`;
  return `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},"games":${list(games)},"absences":${list(absences)}}\n`;
}

function stored({ file: _file, line: _line, finished, total, reason, ...row }: Row): object {
  return { ...row, total: finished ? total : undefined, status: reason };
}
