import fc from "fast-check";
import { RULES, scoreGame } from "../index.ts";

export const RULE_NAMES = Object.keys(RULES);

export function repeat(times, balls) {
  return Array.from({ length: times }, () => balls).flat();
}

export function bytes(text) {
  return new TextEncoder().encode(text);
}

export function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

/** Legal games, some unfinished, with strikes, spares, fouls, split marks and exact pins all common. */
export function legalBalls(rules) {
  return fc.array(fc.tuple(fc.nat(9), fc.nat(1023)), { minLength: 1, maxLength: 45, size: "max" }).map((draws) => {
    const balls = [];
    for (const [kind, draw] of draws) {
      const { next } = scoreGame(balls, { rules });
      if (!next) break;
      const count = next.counts[draw % next.counts.length];
      const standing = next.standing?.filter((_, place) => (draw >> place) & 1);
      if (kind < 3) balls.push(next.counts.at(-1));
      else if (kind === 3) balls.push({ count, foul: true });
      else if (kind === 4 && rules !== "five-pin" && count > 0) balls.push({ count, split: true });
      else balls.push(kind < 8 && standing ? { standing } : count);
    }
    return balls;
  });
}
