import type { Delivery } from "../scoring/ball.ts";
import type { Game } from "../scoring/game.ts";
import { FRAMES, hasWeightedPins, RULES, type Rules, type RulesOption, rulesNamed } from "../scoring/rules.ts";
import { crossIsStrike, FIVE_PIN_LETTERS } from "./marks.ts";
import { isListOfBalls } from "./parse.ts";
import { readWords } from "./words.ts";

/** What a scoresheet shows in a ball's box. */
export function markOf(ball: Delivery, options: RulesOption = {}): string {
  const rules = rulesNamed(options.rules);
  if (ball.foul && rules.foulPenalty === 0) return "F";
  return letterOf(ball, rules, true) ?? plainMark(ball, rules);
}

/** A game in marks that `scoreGame` reads back, with its splits and the pins left: `X S81 8[7-10]1[10]`. */
export function formatGame(game: Game): string {
  const rules = RULES[game.rules];
  const frames = formatFrames(game);
  const text = frames.join(" ");
  // In a file, a dash alone stands for no game.
  if (text === "-") return "0";
  // Alone, a frame such as 11 would be read as one ball. A bar says that it is a frame.
  const looksLikeCounts = game.frames.some(({ length }) => length > 1) && isListOfBalls(readWords(text, rules), rules);
  return looksLikeCounts ? `${frames.join(" | ")} |` : text;
}

export function formatFrames(game: Game): string[] {
  const rules = RULES[game.rules];
  return game.frames.map((balls, index) =>
    index < FRAMES - 1 ? rememberedFrame(balls, rules) : formatFrame(balls, rules),
  );
}

/** Games share most of their frames before the tenth, so each is written once. */
const writtenFrames = new WeakMap<readonly Delivery[], string>();

function rememberedFrame(balls: readonly Delivery[], rules: Rules): string {
  const known = writtenFrames.get(balls);
  if (known !== undefined) return known;
  const text = formatFrame(balls, rules);
  if (balls.every(({ standing, foul, split }) => !standing && !foul && !split)) writtenFrames.set(balls, text);
  return text;
}

function formatFrame(balls: readonly Delivery[], rules: Rules): string {
  return balls.map((ball) => formatBall(ball, rules)).join("");
}

function formatBall(ball: Delivery, rules: Rules): string {
  if (ball.foul && rules.foulPenalty === 0) return "F";
  const foul = ball.foul ? "[F]" : "";
  const letter = letterOf(ball, rules, false);
  // `H` before a 2 would read as the letter `H2`, and that letter before one more ball as `H` and a 2.
  if (letter && letter !== "H2") return (letter === "H" ? "HP" : letter) + foul;
  const isNoTapStrike = ball.count !== ball.worth;
  const written = isNoTapStrike ? String(ball.count) : plainMark(ball, rules);
  if (ball.standing?.length) return `${written}[${ball.standing.join("-")}]${foul}`;
  return (ball.split && !hasWeightedPins(rules) && ball.count > 0 ? "S" : "") + written + foul;
}

function plainMark({ outcome, count }: Delivery, rules: Rules): string {
  if (outcome === "strike") return crossIsStrike(rules) ? "X" : "//";
  if (outcome === "spare") return "/";
  if (outcome === "ten" && !crossIsStrike(rules)) return "X";
  if (count === 10 && !hasWeightedPins(rules)) return "/";
  return count === 0 ? "-" : String(count);
}

function letterOf({ first, standing }: Delivery, rules: Rules, eitherSide: boolean): string | undefined {
  if (!first || !standing || !hasWeightedPins(rules)) return undefined;
  const letterFor = (pins: readonly number[]): string | undefined =>
    Object.keys(FIVE_PIN_LETTERS).find((letter) => String(FIVE_PIN_LETTERS[letter]) === String(pins));
  const mirrored = standing.map((pin) => rules.pinValues.length + 1 - pin).toReversed();
  return letterFor(standing) ?? (eitherSide ? letterFor(mirrored) : undefined);
}
