import { type CsvCell, forExcel, formatCsv } from "../../core/csv.ts";
import type { Absence, GameRecord, RecordDetails, Scores } from "../game-record.ts";
import { formatFrames } from "../notation/format.ts";
import { scoreGame } from "../score-game.ts";
import { FRAMES } from "../scoring/rules.ts";

export const EXPORT_FORMAT = "parlour-bowling-scores";
export const EXPORT_VERSION = 2;
/** Scores that use none of these are written as version 1, which release 1.0 reads. */
const SINCE_VERSION_2 = ["league", "ball", "oilPattern", "centre", "practice", "extra", "framesBowled"] as const;

type Row = RecordDetails & Partial<GameRecord> & Partial<Absence>;

const DETAILS = {
  Week: "week",
  Date: "date",
  Event: "event",
  League: "league",
  Centre: "centre",
  "Oil pattern": "oilPattern",
  "Bowling ball": "ball",
  Practice: "practice",
  Team: "team",
  Bowler: "bowler",
  "Sub for": "substituteFor",
  Game: "game",
} as const;

/** Scores as CSV or JSON that `readScores` reads back the same. The CSV keeps names and frames as text in a spreadsheet. */
export async function writeScores(scores: Scores, options: { readonly format: "csv" | "json" }): Promise<Uint8Array> {
  const absences = scores.absences?.filter(({ reason }) => reason !== "unreadable") ?? [];
  if (options.format !== "csv") return encoded(jsonLines(scores.games, absences));
  return forExcel(encoded(csvLines([...scores.games, ...absences])));
}

/** A piece at a time, so that a million games are never held as text too. */
function encoded(pieces: Iterable<string>): Uint8Array {
  const encoder = new TextEncoder();
  let bytes = new Uint8Array(2 ** 16);
  let length = 0;
  for (const piece of pieces) {
    const mostNeeded = length + 3 * piece.length;
    if (mostNeeded > bytes.length) {
      const larger = new Uint8Array(2 * mostNeeded);
      larger.set(bytes.subarray(0, length));
      bytes = larger;
    }
    length += encoder.encodeInto(piece, bytes.subarray(length)).written;
  }
  return bytes.subarray(0, length);
}

function* csvLines(rows: readonly Row[]): Generator<string> {
  for (const cells of csvRows(rows)) yield formatCsv([cells]);
}

function* csvRows(rows: readonly Row[]): Generator<CsvCell[]> {
  const isUsed = (key: keyof Row): boolean => rows.some((row) => row[key] !== undefined);
  // Without an Event column, the league would be read back as the event too.
  const details = Object.entries(DETAILS).filter(
    ([, key]) => key === "bowler" || isUsed(key) || (key === "event" && isUsed("league")),
  );
  const frameNumbers = (wanted: boolean): number[] =>
    Array.from({ length: wanted ? FRAMES : 0 }, (_, index) => index + 1);
  const frames = frameNumbers(rows.some((row) => row.marks));
  const bakerFrames = frameNumbers(rows.some((row) => row.frameBowlers));
  const hasTypes = bakerFrames.length > 0 || isUsed("extra");
  const typeOf = (type: string): string[] => (hasTypes ? [type] : []);
  const hasIds = rows.some(({ id }) => id !== undefined);
  yield [
    ...details.map(([heading]) => heading),
    "Rules",
    ...frames.map((frame) => `Frame ${frame}`),
    "Total",
    ...typeOf("Type"),
    ...bakerFrames.map((frame) => `Frame ${frame} bowler`),
    ...(hasIds ? ["Parlour ID"] : []),
  ];
  for (const row of rows) {
    const marks = row.marks ? formatFrames(scoreGame(row.marks, row)) : [];
    yield [
      ...details.map(([, key]) => row[key]),
      row.rules,
      ...frames.map((frame) => marks[frame - 1]),
      row.reason ?? (row.finished ? row.total : row.framesBowled && `${row.total} in ${row.framesBowled}`),
      ...typeOf(row.frameBowlers ? "Baker" : row.extra ? "Extra" : ""),
      ...bakerFrames.map((frame) => row.frameBowlers?.[frame - 1]),
      ...(hasIds ? [row.id] : []),
    ];
  }
}

/** A line to each game, so that the file stays readable and a problem's line number means something. */
function* jsonLines(games: readonly GameRecord[], absences: readonly Absence[]): Generator<string> {
  const isNew = (row: Row): boolean => SINCE_VERSION_2.some((key) => row[key] !== undefined);
  yield `{"format":"${EXPORT_FORMAT}","version":${games.some(isNew) || absences.some(isNew) ? EXPORT_VERSION : 1}`;
  for (const [name, rows] of Object.entries({ games, absences })) {
    yield `,"${name}":[`;
    for (const [index, row] of rows.entries()) yield `${index > 0 ? "," : ""}\n  ${JSON.stringify(stored(row))}`;
    yield "\n]";
  }
  yield "}\n";
}

function stored({ file: _file, line: _line, finished, total, reason, ...row }: Row): object {
  return { ...row, total: finished || row.framesBowled ? total : undefined, status: reason };
}
