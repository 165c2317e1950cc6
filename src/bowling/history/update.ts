import type { GameRecord } from "../game-record.ts";
import { scoreGame } from "../score-game.ts";

const FACTS = [
  "bowler",
  "team",
  "event",
  "league",
  "ball",
  "oilPattern",
  "centre",
  "practice",
  "extra",
  "framesBowled",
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
  if (early.finished || !early.marks || !later.marks) return false;
  const [start, whole] = [countsIn(early), countsIn(later)];
  return start.length < whole.length && start.every((count, index) => count === whole[index]);
}

function countsIn(record: GameRecord): number[] {
  return scoreGame(record.marks ?? [], record).frames.flatMap((balls) => balls.map(({ count }) => count));
}

/** A known game with what a file now says of it. Whatever the file does not say is kept, and so is the id. */
export function updatedGame(known: GameRecord, incoming: GameRecord): GameRecord {
  const given = Object.fromEntries(Object.entries(incoming).filter(([, value]) => value !== undefined));
  const saysLess =
    isStartOf(incoming, known) || (incoming.marks === undefined && known.finished && incoming.total === known.total);
  const { total, finished, marks, frameBowlers, framesBowled } = saysLess ? known : incoming;
  const updated = {
    ...known,
    ...given,
    id: known.id ?? incoming.id,
    total,
    finished,
    marks,
    frameBowlers,
    framesBowled,
  };
  const isUnchanged =
    FACTS.every((fact) => updated[fact] === known[fact]) && `${frameBowlers}` === `${known.frameBowlers}`;
  return isUnchanged ? known : updated;
}
