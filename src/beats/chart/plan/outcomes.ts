// What the codes in a column of winners or results mean: W and L, 1 and 2, a side's heading, or a chess result.
import { headingKey } from "../../../core/sheet/headings.ts";
import type { Outcome } from "./plan.ts";
import { type Column, parseHeading, type Sides } from "./sides.ts";

type Coding = (code: string, sides: Sides) => Outcome | undefined;

const DRAW = /^(?:[dt=]|even|both ?bad|(?:tied?|drawn?)\b.*|(?:1\/2|½|0?[.,]5)(?: ?[-–:] ?(?:1\/2|½|0?[.,]5))?)$/;

function coding(win: RegExp, loss: RegExp, draw = DRAW): Coding {
  return (code) =>
    win.test(code) ? "win" : loss.test(code) ? "loss" : DRAW.test(code) || draw.test(code) ? "draw" : undefined;
}

const byWord = coding(/^(?:w|wins?|won|victory|true|yes|y)$/, /^(?:l|los[est]|loses|defeat|false|no|n)$/);
const byChess = coding(/^1 ?[-–:] ?0$/, /^0 ?[-–:] ?1$/);
const byPoint = coding(/^1(?:\.0)?$/, /^0(?:\.0)?$/);
const bySign = coding(/^\+?1$/, /^[-−]1$/, /^0$/);
const byPlace = coding(
  /^(?:(?:p|player ?)?1(?:\.0)?|a|first|left|me|us)$/,
  /^(?:(?:p|player ?)?2(?:\.0)?|b|second|right|them|opp(?:onent)?)$/,
  /^[0x]$/,
);

const byHeading: Coding = (code, { first, second }) => {
  const isFor = ({ heading, marker }: Column): boolean =>
    headingKey(code) === headingKey(heading) ||
    (marker !== "" && marker === parseHeading(code).marker) ||
    (marker.length > 3 && code === marker[0]);
  if (isFor(first) === isFor(second)) return DRAW.test(code) ? "draw" : undefined;
  return isFor(first) ? "win" : "loss";
};

export function isDraw(code: string): boolean {
  return DRAW.test(code) || code === "-";
}

/** The meaning of each code for the first side, under the one coding that explains the most of them. */
export function outcomesOf(codes: readonly string[], sides: Sides, namesASide: boolean): Record<string, Outcome> {
  const codings = namesASide
    ? [byHeading, byPlace, byChess, byWord, bySign]
    : [byWord, byChess, byPoint, bySign, byHeading, byPlace];
  const readings = codings.map((meaningOf) =>
    codes.map((code) => [code, meaningOf(code, sides)]).filter(([, outcome]) => outcome),
  );
  return Object.fromEntries(readings.sort((a, b) => b.length - a.length)[0] ?? []);
}

export function turned(outcomes: Readonly<Record<string, Outcome>>): Record<string, Outcome> {
  const opposite = { win: "loss", loss: "win", draw: "draw" } as const;
  return Object.fromEntries(Object.entries(outcomes).map(([code, outcome]) => [code, opposite[outcome]]));
}
