// Hands written marks to the referee, and holds them to the frames that they were written in.
import type { Referee } from "../scoring/referee.ts";
import { FRAMES } from "../scoring/rules.ts";
import { crossIsStrike, type Mark } from "./marks.ts";
import { notMarks, type Word } from "./words.ts";

export function bowlMark(written: Mark, referee: Referee): void {
  referee.expectBall();
  const count = countOf(written, referee);
  const { standing, split } = written;
  const foul = written.foul || written.kind === "foul";
  if (count !== undefined && !standing && !split && !foul) referee.bowl(count);
  else referee.bowl({ count, standing, split, foul });
}

/** Bowls a word that stands for one ball, so that `10` is ten pins. */
export function bowlOneBall(word: Word, referee: Referee): void {
  const only = word.marks?.length === 1 ? word.marks[0] : undefined;
  if (word.numeric) referee.bowl(Number(word.text));
  else if (only) bowlMark(only, referee);
  else throw notMarks(word, referee);
}

/** Bowls a word whose marks all belong to one frame. */
export function bowlWithinFrame(word: Word, referee: Referee): void {
  if (!word.marks) throw notMarks(word, referee);
  const { frame, rules, canRepeatFrame } = referee;
  for (const written of word.marks) {
    if (referee.frame !== frame) {
      const noTap = rules.strikeAt < rules.rack ? `, where a first ball of ${rules.strikeAt} is a strike` : "";
      const reason = `"${word.text}" has too many balls for a frame of ${rules.title.toLowerCase()}${noTap}`;
      throw referee.refusal("frame-too-long", reason, frame);
    }
    bowlMark(written, referee);
  }
  if (canRepeatFrame && referee.frame > frame) word.asFrame = referee.frames.at(-1);
}

/** Without this check, one forgotten ball would silently shift all the others. */
export function expectFrame(frame: number, referee: Referee): void {
  const expected = Math.min(frame, FRAMES);
  if (referee.frame > expected) throw referee.refusal("frame-too-long", "it has too many balls. Remove one", expected);
  if (referee.frame < expected) {
    throw referee.refusal("frame-too-short", "a ball is missing before the next frame. Write a miss as - or 0");
  }
}

function countOf({ kind, count }: Mark, referee: Referee): number | undefined {
  switch (kind) {
    case "count":
      return count;
    case "foul":
      return 0;
    case "slash":
      if (!referee.atFreshRack) return referee.pinsUp;
      throw referee.refusal("misplaced-mark", "a spare needs a first ball before it, as in 7/");
    case "cross":
      return crossIsStrike(referee.rules) ? strike(referee) : tenBox(referee);
    case "double-slash":
      return strike(referee);
    case "letter":
      if (referee.atFreshRack) return undefined;
      throw referee.refusal("misplaced-mark", "a letter is only for a first ball. Write the others as numbers");
  }
}

function strike(referee: Referee): number {
  if (referee.atFreshRack) return referee.pinsUp;
  throw referee.refusal("misplaced-mark", "only a first ball can be a strike. Write / for a spare");
}

function tenBox(referee: Referee): number {
  if (referee.ballsAtRack === 2) return referee.pinsUp;
  const advice = "Write a strike as 10 or //, a spare as 7/, and a ten with all three balls, as in 72X";
  throw referee.refusal("ambiguous-mark", `in candlepin X is a ten made with three balls, not a strike. ${advice}`);
}
