import type { GameRecord } from "../records/record.ts";

const FACTS = [
  "bowler",
  "team",
  "event",
  "date",
  "week",
  "game",
  "substituteFor",
  "total",
  "finished",
  "marks",
] as const;

/** Whether `early` is `later` as it stood in mid-game. */
export function isStartOf(early: GameRecord, later: GameRecord): boolean {
  return !early.finished && early.marks !== undefined && (later.marks?.startsWith(early.marks) ?? false);
}

/** A known game with what a file now says of it. Whatever the file does not say is kept, and so is the id. */
export function updatedGame(known: GameRecord, incoming: GameRecord): GameRecord {
  const given = Object.fromEntries(Object.entries(incoming).filter(([, value]) => value !== undefined));
  const saysLess =
    isStartOf(incoming, known) || (incoming.marks === undefined && known.finished && incoming.total === known.total);
  const { total, finished, marks, frameBowlers } = saysLess ? known : incoming;
  const updated = { ...known, ...given, id: known.id ?? incoming.id, total, finished, marks, frameBowlers };
  const isUnchanged =
    FACTS.every((fact) => updated[fact] === known[fact]) && `${frameBowlers}` === `${known.frameBowlers}`;
  return isUnchanged ? known : updated;
}
