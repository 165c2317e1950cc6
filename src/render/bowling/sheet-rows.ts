import { type Delivery, type Game, type GameRecord, markOf, RULES, scoreGame } from "../../bowling/index.ts";

/** One game's line on a scoresheet. A game known only by its total has no `game`. */
export interface SheetRow {
  readonly title: string;
  readonly subtitle: string;
  readonly game: Game | undefined;
  readonly total: number;
  readonly frameBowlers?: readonly string[] | undefined;
}

/** One of a frame's small boxes. An empty one has no ball. */
export interface Box {
  readonly mark: string;
  readonly ball: Delivery | undefined;
}

export const FRAME_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function sheetRow(record: GameRecord): SheetRow {
  const { marks, total, frameBowlers } = record;
  return { ...labelsOf(record), game: marks === undefined ? undefined : scoreGame(marks, record), total, frameBowlers };
}

export function labelsOf({
  bowler,
  team,
  date,
  week,
  game,
  frameBowlers,
}: GameRecord): Pick<SheetRow, "title" | "subtitle"> {
  const details = [frameBowlers && "Baker", date ?? (week && `week ${week}`), game && `game ${game}`];
  return { title: bowler ?? team ?? "", subtitle: details.filter(Boolean).join(", ") };
}

export function boxesOf(game: Game, frame: number): Box[] {
  const { ballsPerFrame, bonus } = RULES[game.rules];
  const count = frame === FRAME_NUMBERS.length && bonus === "next-balls" ? 3 : ballsPerFrame;
  return Array.from({ length: count }, (_, place) => {
    const ball = game.frames[frame - 1]?.[place];
    return { mark: ball ? markOf(ball, game) : "", ball };
  });
}

/** Whether a ball is a foul that its mark does not show: in five-pin its pins count, and it costs a penalty. */
export function isPenalised(ball: Delivery | undefined, { rules }: Game): boolean {
  return ball?.foul === true && RULES[rules].foulPenalty > 0;
}
