import { limitError } from "../../core/errors.ts";
import { Referee } from "../scoring/referee.ts";
import { FRAMES, hasWeightedPins, type Rules } from "../scoring/rules.ts";
import { bowlMark, bowlOneBall, bowlWithinFrame, expectFrame } from "./bowl.ts";
import type { Mark } from "./marks.ts";
import { LONGEST_FRAME, readWords, type Word } from "./words.ts";

const LONGEST_GAME = 2000;
/** `7 / 3` is two counts, except that in the last frame alone it is a spare and its fill ball. */
const SLASHED_COUNTS = /^\d\d?(?: ?\/ ?\d\d?){1,2}$/;

/** Follows a game that is written a word to a ball, a word to a frame, between bars, or all in one word. */
export function followGame(text: string, rules: Rules): Referee {
  checkLength(text);
  if (text.includes("|"))
    return followFrames(
      text.split("|").filter((frame) => frame.trim() !== ""),
      rules,
    );
  const referee = new Referee(rules);
  const words = readWords(text, rules);
  const wordIsBall = isListOfBalls(words, rules);
  for (const word of words) {
    if (wordIsBall) bowlOneBall(word, referee);
    else bowlWord(word, words, referee);
  }
  return referee;
}

/** Follows a game that comes already divided into frames. Any past the tenth hold its fill balls. */
export function followFrames(cells: readonly string[], rules: Rules): Referee {
  checkLength(cells.join(""));
  const referee = new Referee(rules);
  const hasSlashes = rules.ballsPerFrame === 2 && cells.slice(0, FRAMES - 1).some((cell) => SLASHED_COUNTS.test(cell));
  const plain = hasSlashes
    ? cells.map((cell) => (SLASHED_COUNTS.test(cell) ? cell.replaceAll("/", " ") : cell))
    : cells;
  const frames = plain.map((cell) => readWords(withoutHyphens(cell, rules), rules));
  const words = frames.flat();
  const wordIsBall = frames.some((frame) => frame.length > 1) && isListOfBalls(words, rules);
  for (const [index, frame] of frames.entries()) {
    for (const word of frame) {
      expectFrame(index + 1, referee);
      if (wordIsBall || (word.numeric && frame.length > 1)) bowlOneBall(word, referee);
      else bowlFrame(word, words, referee);
    }
  }
  return referee;
}

/** In a frame of two balls, `7-2` can only be two counts. With three, the hyphen is a miss. */
function withoutHyphens(frame: string, { ballsPerFrame }: Rules): string {
  return ballsPerFrame === 2 && /^\s*\d\d?(?:-\d\d?){1,2}\s*$/.test(frame) ? frame.replaceAll("-", " ") : frame;
}

function checkLength(text: string): void {
  if (text.length > LONGEST_GAME) throw limitError("The game", LONGEST_GAME, "characters");
}

/** `10 7 3` and `X 7 /` give a word to each ball. One large number among counts is an impossible ball, not a frame. */
export function isListOfBalls(words: readonly Word[], rules: Rules): boolean {
  if (words.some((word) => !word.numeric && word.marks !== undefined && word.marks.length > 1)) return false;
  const numbers = words.filter((word) => word.numeric);
  const frames = numbers.filter(({ text }) => text.length > 1 && (Number(text) > rules.rack || text.startsWith("0")));
  const singleBalls = numbers.filter((word) => word.text.length === 1 && word !== words.at(-1));
  if (frames.some(({ text }) => text.length > LONGEST_FRAME && singleBalls.length === 0)) return false;
  const hasMarks = words.some((word) => !word.numeric && word.marks?.[0]?.kind === "cross");
  return frames.length < (hasMarks ? 1 : 2) || frames.length <= singleBalls.length;
}

function bowlWord(word: Word, words: readonly Word[], referee: Referee): void {
  if (referee.ballsInFrame > 0) expectFrame(referee.frame + 1, referee);
  if (!word.asFrame && word.marks && spansFrames(word.marks, words))
    for (const written of word.marks) bowlMark(written, referee);
  else bowlFrame(word, words, referee);
}

function bowlFrame(word: Word, words: readonly Word[], referee: Referee): void {
  if (word.numeric && word.text === "10" && tenIsStrike(words, referee)) referee.bowl(10);
  else if (word.asFrame && referee.canRepeatFrame) referee.repeatFrame(word.asFrame);
  else bowlWithinFrame(word, referee);
}

function spansFrames(marks: readonly Mark[], words: readonly Word[]): boolean {
  if (marks.length < 2) return false;
  return words.length === 1 || marks.length > FRAMES || marks.every(({ kind }) => kind === "cross");
}

/** Among frames, `10` is a strike or a 1 and a miss. How the game writes its other strikes and misses tells which. */
function tenIsStrike(words: readonly Word[], referee: Referee): boolean {
  const { rules } = referee;
  if (rules.ballsPerFrame === 3) return !hasWeightedPins(rules);
  if (referee.frame === FRAMES && !referee.atFreshRack) return true;
  const others = words.filter(({ text }) => text !== "10");
  const uses = (pattern: RegExp): boolean => others.some(({ text }) => pattern.test(text.replace(/\[.*?\]/g, "")));
  if (uses(/[X×✕0]/i) || !uses(/[-–—−/]/)) return false;
  if (uses(/[-–—−]/)) return true;
  throw referee.refusal("ambiguous-mark", "10 could be a strike, or a 1 and a miss. Write X or 1-");
}
