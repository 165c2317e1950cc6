import { type Ball, plainBall } from "../scoring/ball.ts";
import { refereeAfter } from "../scoring/referee.ts";
import { type RulesOption, rulesNamed } from "../scoring/rules.ts";
import { bowlOneBall, bowlWithinFrame, expectFrame } from "./bowl.ts";
import { readWords } from "./words.ts";

/** Reads what a scorer types for some balls of one frame (`7`, `/`, `8 1`, `X9/`), given the balls before them. */
export function parseBalls(
  text: string,
  options: RulesOption & { readonly after?: readonly Ball[] | undefined } = {},
): Ball[] {
  const { after = [] } = options;
  const referee = refereeAfter(after, rulesNamed(options.rules));
  const { frame } = referee;
  for (const word of readWords(text, referee.rules)) {
    expectFrame(frame, referee);
    // 81 can only be two balls, but 11 is more likely a slip of the finger than a 1 and a 1.
    if (/^1?\d$/.test(word.text)) bowlOneBall(word, referee);
    else bowlWithinFrame(word, referee);
  }
  return referee.deliveries.slice(after.length).map(plainBall);
}
