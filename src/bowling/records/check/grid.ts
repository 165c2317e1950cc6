// Games that have a cell for each ball.
import { ParlourError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { bowlMark, bowlOneBall, expectFrame } from "../../notation/bowl.ts";
import { mark } from "../../notation/marks.ts";
import { readWord } from "../../notation/words.ts";
import { Referee } from "../../scoring/referee.ts";
import { FRAMES, type Rules } from "../../scoring/rules.ts";
import type { Findings } from "./findings.ts";
import { parseLeave } from "./leave-cell.ts";

export interface BallCell {
  readonly frame: number;
  /** Its place in the frame, from 1. */
  readonly ball: number;
  readonly text: string;
  readonly leave?: string | undefined;
  readonly split?: boolean | undefined;
  readonly foul?: boolean | undefined;
}

const NO_BALL = /^(?:|n\/?a|nan|null|none)$/i;
const FILLER = /^(?:0|-|–|-1)$/;

/** Wrong pins need not cost the game, if its counts hold. */
export function followCheckedGrid(
  cells: readonly BallCell[],
  rules: Rules,
  findings: Findings,
  line: number | undefined,
): Referee {
  try {
    return followGrid(cells, rules, (example) => {
      const message = `A spreadsheet has turned leaves into dates, and they have been recovered: ${example}.`;
      findings.warnOnce({ code: "leaves-were-dates", message }, line);
    });
  } catch (error) {
    if (!(error instanceof ParlourError) || !cells.some(({ leave }) => leave)) throw error;
    const counts = cells.map((cell) => ({ ...cell, leave: undefined }));
    const referee = followGrid(counts, rules);
    findings.problem(error.toProblem(), line);
    return referee;
  }
}

function followGrid(cells: readonly BallCell[], rules: Rules, onLeaveAsDate?: (text: string) => void): Referee {
  const referee = new Referee(rules);
  for (const cell of cells) {
    if (NO_BALL.test(cell.text) || isFiller(cell, referee)) continue;
    expectFrame(cell.frame, referee);
    expectBox(cell, referee);
    bowlCell(cell, referee, onLeaveAsDate);
  }
  return referee;
}

/** Balls in order: with no gaps, or in the boxes of a scoresheet, where the box after a strike is blank or 0. */
export function followBallList(texts: readonly string[], rules: Rules): Referee {
  const boxes = (FRAMES - 1) * rules.ballsPerFrame + 3;
  try {
    const referee = new Referee(rules);
    for (const text of texts) if (!NO_BALL.test(text)) bowlOneBall(readWord(wholeCount(text), rules), referee);
    const hasGaps = texts.slice(0, -1).some((text, at) => text === "" && texts[at + 1] !== "");
    return hasGaps && !referee.finished ? followGrid(inBoxes(texts, rules), rules) : referee;
  } catch (asList) {
    if (texts.length > boxes || (texts.length < boxes - 1 && !texts.includes(""))) throw asList;
    try {
      return followGrid(inBoxes(texts, rules), rules);
    } catch (asBoxes) {
      // The reading that got further is the one that was meant.
      const frameOf = (error: unknown): number => (error instanceof ParlourError ? (error.frame ?? 0) : 0);
      throw frameOf(asBoxes) > frameOf(asList) ? asBoxes : asList;
    }
  }
}

function inBoxes(texts: readonly string[], { ballsPerFrame }: Rules): BallCell[] {
  return texts.map((text, box) => {
    const frame = Math.min(Math.floor(box / ballsPerFrame) + 1, FRAMES);
    return { frame, ball: box - (frame - 1) * ballsPerFrame + 1, text };
  });
}

/** Programs that cannot leave a box blank put a zero in it. */
function isFiller({ frame, text }: BallCell, referee: Referee): boolean {
  return (referee.finished || referee.frame > frame) && FILLER.test(wholeCount(text));
}

/** A blank first ball must not let the second take its place. Only a strike is often drawn in the second box. */
function expectBox({ frame, ball, text }: BallCell, referee: Referee): void {
  if (frame >= FRAMES || ball <= referee.ballsInFrame + 1 || /^x$/i.test(text)) return;
  throw referee.refusal("frame-too-short", `ball ${referee.ballsInFrame + 1} is blank. Write a miss as - or 0`);
}

function bowlCell(cell: BallCell, referee: Referee, onLeaveAsDate?: (text: string) => void): void {
  const word = readWord(wholeCount(cell.text), referee.rules);
  const written = word.numeric ? mark("count", { count: Number(word.text) }) : word.marks?.[0];
  const hasLeave = cell.leave && !FILLER.test(cell.leave) && !NO_BALL.test(cell.leave);
  if (!written || (!word.numeric && word.marks?.length !== 1) || !(hasLeave || cell.split || cell.foul)) {
    bowlOneBall(word, referee);
    return;
  }
  const leave = hasLeave ? parseLeave(cell.leave, referee.pinsUp - (written.count ?? 0)) : undefined;
  if (hasLeave && !leave) throw referee.refusal("bad-pins", `${quote(cell.leave)} is not a set of pins, such as 7-10`);
  if (hasLeave && leave?.wasDate) onLeaveAsDate?.(`${quote(cell.leave)} is read as ${leave.pins.join("-")}`);
  const detail = { standing: leave?.pins ?? written.standing, split: cell.split || written.split, foul: cell.foul };
  bowlMark(mark(written.kind, { ...written, ...detail }), referee);
}

/** A column with blanks in it often comes out of a program as decimals. */
function wholeCount(text: string): string {
  return text.length > 2 ? text.replace(/^(\d+)[.,]0+$/, "$1") : text;
}
