import { ParlourError } from "../../core/errors.ts";
import type { Ball, Delivery } from "../scoring/ball.ts";
import type { Game } from "../scoring/game.ts";
import { type Referee, refereeAfter } from "../scoring/referee.ts";
import { RULES } from "../scoring/rules.ts";
import type { Correction } from "./events.ts";

/** A game's balls after a correction. No ball ever slides from one frame into another. */
export function correctedBalls(game: Game, correction: Correction): Ball[] {
  const { frame, ball, rest, count, standing, foul, split } = correction;
  const old = game.frames[frame - 1];
  if (!old?.[ball - 1]) {
    throw new ParlourError("no-such-ball", `Frame ${frame} has no ball ${ball} to correct.`, { frame });
  }
  const earlier = [...game.frames.slice(0, frame - 1).flat(), ...old.slice(0, ball - 1)];
  const later = game.frames.slice(frame).flat();
  const referee = refereeAfter([...earlier, { count, standing, foul, split }], RULES[game.rules]);
  const frameIsOpen = (): boolean => referee.frame === frame && !referee.finished;

  for (const given of rest ?? []) {
    if (!frameIsOpen()) throw referee.refusal("frame-too-long", "the correction has too many balls", frame);
    referee.bowl(given);
  }
  for (const kept of rest ? [] : old.slice(ball)) if (frameIsOpen()) referee.bowl(refitted(kept, referee));
  if (frameIsOpen() && later.length > 0) {
    throw referee.refusal("frame-too-short", "that leaves the frame a ball short. Give the rest of the frame too");
  }
  return [...referee.deliveries, ...later];
}

/** A spare stays a spare, and pins that can no longer have stood give way to their count. */
function refitted(ball: Delivery, referee: Referee): Ball {
  const { count, foul, standing, outcome } = ball;
  if (ball.first !== referee.atFreshRack) {
    throw referee.refusal(
      "frame-too-short",
      "the later balls were bowled at another rack. Give the rest of the frame too",
    );
  }
  if (outcome !== "pins-left" && !ball.first) return { count: referee.pinsUp, foul };
  const before = referee.next?.standing;
  return standing?.every((pin) => before?.includes(pin)) ? { standing, foul } : { count, foul, split: ball.split };
}
