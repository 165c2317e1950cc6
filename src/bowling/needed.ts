import { ParlourError } from "../core/errors.ts";
import { markOf } from "./notation/format.ts";
import type { Ball } from "./scoring/ball.ts";
import { bestFinish, type Game, worstFinish } from "./scoring/game.ts";
import { refereeAfter } from "./scoring/referee.ts";
import { RULES, type Rules } from "./scoring/rules.ts";

/** What a game still needs to reach a score. */
export type Needed =
  | { readonly status: "reached" | "out-of-reach" }
  | {
      readonly status: "possible";
      /** The least next ball that keeps the score within reach. */
      readonly nextBall: number;
      /** The quickest way there, in counts: clear every rack until a last ball makes sure of it. */
      readonly balls: readonly number[];
      /** The same balls as marks. */
      readonly marks: readonly string[];
    };

/** Says what it takes to finish with `target` or more. `reached` means that even gutter balls would do. */
export function neededFor(game: Game, target: number): Needed {
  if (!Number.isFinite(target)) throw new ParlourError("bad-target", "The score to reach must be a number.");
  const rules = RULES[game.rules];
  const bowled = game.frames.flat();
  if (worstFinish(bowled, rules) >= target) return { status: "reached" };
  const nextBall = game.next?.counts.find((count) => bestFinish([...bowled, count], rules) >= target);
  if (nextBall === undefined) return { status: "out-of-reach" };

  const way = quickestWay(bowled, target, rules);
  const toCome = refereeAfter(way, rules).deliveries.slice(bowled.length);
  const marks = toCome.map((ball) => markOf(ball, { rules: rules.name }));
  return { status: "possible", nextBall, balls: toCome.map((ball) => ball.count), marks };
}

function quickestWay(balls: readonly Ball[], target: number, rules: Rules): Ball[] {
  const referee = refereeAfter(balls, rules);
  const enough = referee.next?.counts.find((count) => worstFinish([...balls, count], rules) >= target);
  return enough === undefined ? quickestWay([...balls, referee.pinsUp], target, rules) : [...balls, enough];
}
