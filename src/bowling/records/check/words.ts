// A game in the words of a line, which may be frames or balls, and may end in its total.
import { ParlourError } from "../../../core/errors.ts";
import { followFrames, followGame } from "../../notation/parse.ts";
import { splitWords } from "../../notation/words.ts";
import type { Referee } from "../../scoring/referee.ts";
import { FRAMES, type Rules } from "../../scoring/rules.ts";
import { followBallList } from "./grid.ts";

const ENDS_IN_A_NUMBER = /(?:(=\s*|\()|(?<=^|\s))(\d{2,3})\)?$/;

export function followWords(cells: readonly string[], rules: Rules): { referee: Referee; total?: string | undefined } {
  const whole = tryFollow(cells, rules);
  if (!(whole instanceof ParlourError) && whole.finished) return { referee: whole };
  const last = cells.at(-1) ?? "";
  const [ending = "", sign, total] = ENDS_IN_A_NUMBER.exec(last) ?? [];
  const rest = Number(total) > rules.rack ? tryFollow(cells.with(-1, last.slice(0, -ending.length)), rules) : whole;
  if (!(rest instanceof ParlourError) && (rest.finished || sign)) return { referee: rest, total };
  // With a total at its end, the line's real fault is among the balls.
  if (whole instanceof ParlourError) throw rest instanceof ParlourError ? rest : whole;
  return { referee: whole };
}

function tryFollow(row: readonly string[], rules: Rules): Referee | ParlourError {
  const cells = row.slice(0, row.findLastIndex(Boolean) + 1);
  try {
    if (cells.length > FRAMES + 2 && cells.every((cell) => cell.length <= 1 || /^1\d$/.test(cell)))
      return followBallList(cells, rules);
    return areFramesOfCounts(cells, rules) ? followFrames(cells, rules) : followGame(cells.join(" "), rules);
  } catch (error) {
    if (error instanceof ParlourError) return error;
    throw error;
  }
}

/** `10 | 7 3 | 9 0` has a cell to a frame. `5,4 7,2`, cut at its commas, has cells that straddle frames. */
function areFramesOfCounts(cells: readonly string[], { ballsPerFrame }: Rules): boolean {
  if (cells.length < 3 || cells.length > FRAMES) return false;
  const balls = cells.map((cell) => splitWords(cell).length);
  return (balls.at(-1) ?? 0) > 1 && balls.slice(0, -1).every((count) => count <= ballsPerFrame);
}
