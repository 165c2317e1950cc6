// Holds recorded scores to the balls, and looks for the slip that would explain a difference.
import { ParlourError, type Problem } from "../../../core/errors.ts";
import { formatFrames } from "../../notation/format.ts";
import { scoreGame } from "../../score-game.ts";
import type { Ball, Delivery } from "../../scoring/ball.ts";
import type { Game } from "../../scoring/game.ts";
import { FRAMES, RULES } from "../../scoring/rules.ts";

/** The scores that a sheet gives for a game. Any may be missing. */
export interface Recorded {
  readonly total?: number | undefined;
  readonly running?: readonly (number | undefined)[] | undefined;
}

const MOST_SLIPS_SHOWN = 3;
const BEST_FRAME = 45;

export function audit(game: Game, written: Recorded, { findSlips }: { findSlips: boolean }): Problem | undefined {
  const recorded = { ...written, running: asRunning(written.running, game) };
  if (agrees(game, recorded)) return undefined;
  const wrong = firstWrongFrame(game, recorded);
  const slips = findSlips ? describeSlips(slipsThatExplain(game, recorded)) : "";
  if (wrong < 0) {
    const reach = game.finished ? `make ${game.total}` : `stop in frame ${game.next?.frame}, with ${game.total} scored`;
    const message = `The total is recorded as ${recorded.total}, but the balls ${reach}.`;
    return { code: "wrong-total", message: message + (slips || " Check the total and the balls.") };
  }
  const [frame, right] = [wrong + 1, game.running[wrong]];
  const reach = right === null ? "a ball for it is missing" : `the balls make ${right}`;
  const message = `Frame ${frame}: the running score is recorded as ${recorded.running?.[wrong]}, but ${reach}.`;
  return { code: "wrong-running-score", message: message + (slips || addingSlip(game, recorded, wrong)), frame };
}

/** Some sheets give each frame's own score. */
function asRunning(scores: Recorded["running"], game: Game): Recorded["running"] {
  if (!scores || firstWrongFrame(game, { running: scores }) < 0) return scores;
  const bestFrame = 3 * RULES[game.rules].rack;
  let sum = 0;
  const sums = Array.from(scores, (score) => {
    sum += score ?? Number.NaN;
    return Number.isNaN(sum) ? undefined : sum;
  });
  const matches = (running: Recorded["running"] = []): number => running.filter((n, i) => n === game.running[i]).length;
  const areSmall = scores.every((score = 0) => score <= bestFrame);
  return areSmall && (game.total > bestFrame || matches(sums) > matches(scores)) ? sums : scores;
}

function agrees(game: Game, recorded: Recorded): boolean {
  return firstWrongFrame(game, recorded) < 0 && totalAgrees(game, recorded.total);
}

/** A game in progress may be recorded with the pins that still wait for a bonus. In the last frame, a ball is missing. */
function totalAgrees(game: Game, total: number | undefined): boolean {
  if (total === undefined || total === game.total) return true;
  return !game.finished && game.frames.length < FRAMES && total === scoreWithGutters(game);
}

function scoreWithGutters(game: Game): number {
  return game.finished ? game.total : scoreWithGutters(scoreGame([...game.frames.flat(), 0], game));
}

function firstWrongFrame(game: Game, { running = [] }: Recorded): number {
  const isSettled = (frame: number): boolean =>
    game.running[frame] !== null || frame >= Math.min(game.frames.length, FRAMES - 1);
  return running.findIndex((score, frame) => score !== undefined && isSettled(frame) && score !== game.running[frame]);
}

function addingSlip(game: Game, { running = [] }: Recorded, wrong: number): string {
  const errors = game.running.map((right, frame) => (running[frame] ?? Number.NaN) - (right ?? Number.NaN));
  const [error = 0, ...later] = errors.slice(wrong).filter((difference) => !Number.isNaN(difference));
  if (later.length === 0 || later.some((other) => other !== error)) return " Check that frame's score and balls.";
  return ` It stays ${Math.abs(error)} too ${error > 0 ? "high" : "low"} from there on, so check that frame's addition.`;
}

function slipsThatExplain(game: Game, recorded: Recorded): string[] {
  const written = formatFrames(game);
  return game.frames.flatMap((balls, frame) => {
    const [before, after] = [game.frames.slice(0, frame).flat(), game.frames.slice(frame + 1).flat()];
    const meant = variations(balls, RULES[game.rules].rack)
      .map((changed) => legalGame([...before, ...changed, ...after], game))
      .filter((other) => other !== undefined)
      .filter((other) => other.frames.length === written.length && other.finished === game.finished)
      .filter((other) => other.frames.slice(frame + 1).flat().length === after.length && agrees(other, recorded))
      .map((other) => `frame ${frame + 1} was ${formatFrames(other)[frame]} and not ${written[frame]}`);
    return [...new Set(meant)];
  });
}

/** The frame with one ball changed. A spare may stay a spare, and a strike takes the place of the whole frame. */
function variations(balls: readonly Delivery[], rack: number): Ball[][] {
  const plain = balls.map(({ count, foul }): Ball => (foul ? { count, foul } : count));
  const counts = Array.from({ length: rack + 1 }, (_, count) => count);
  const changed = balls.flatMap((_, place) =>
    counts.flatMap((count) => {
      const one = plain.with(place, count);
      return balls[place + 1]?.outcome === "spare" ? [one.with(place + 1, rack - count)] : [one];
    }),
  );
  const strikeAsSpare = balls.length === 1 ? counts.map((count) => [count, rack - count]) : [];
  return [...changed, [rack], ...strikeAsSpare];
}

function legalGame(balls: readonly Ball[], game: Game): Game | undefined {
  try {
    return scoreGame(balls, game);
  } catch (error) {
    if (error instanceof ParlourError) return undefined;
    throw error;
  }
}

function describeSlips(slips: readonly string[]): string {
  if (slips.length === 0) return "";
  const others = slips.length - MOST_SLIPS_SHOWN;
  const more = others > 0 ? `, or with ${others} other ${others === 1 ? "change" : "changes"} of one ball` : "";
  return ` It would be right if ${slips.slice(0, MOST_SLIPS_SHOWN).join(", or if ")}${more}.`;
}

/** Ten numbers that rise by what frames can score, and that could not all be marks, are a sheet's lower row. */
export function areRunningTotals(frames: readonly string[]): boolean {
  if (frames.length !== FRAMES || !frames.every((text) => /^(?:0|[1-9]\d{0,2})$/.test(text))) return false;
  const gains = frames.map((text, frame) => Number(text) - Number(frames[frame - 1] ?? 0));
  return (
    gains.every((gain) => gain >= 0 && gain <= BEST_FRAME) &&
    new Set(frames).size > FRAMES / 2 &&
    (Number(frames.at(-1)) >= 100 || frames.some(isTooManyPins))
  );
}

function isTooManyPins(text: string): boolean {
  return [...text].reduce((sum, digit) => sum + Number(digit), 0) > 10;
}
