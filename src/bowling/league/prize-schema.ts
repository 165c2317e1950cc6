// The settings for awards, dues and prizes.
import * as v from "valibot";
import { AWARDS, type AwardRules, HIGH_SCORES } from "./awards/rules.ts";
import { parseCents } from "./money/cents.ts";
import type { Dues, PrizeRules } from "./money/rules.ts";
import { listOf, oneOf, percent, scalar, section, text, whole, yesOrNo } from "./settings.ts";

const MOST_PLACES = 100;

const amount = scalar("an amount in whole cents, such as 12.50", (value) => {
  const cents = parseCents(value) ?? -1;
  return cents < 0 ? undefined : cents / 100;
});
const amounts = v.optional(listOf(amount, MOST_PLACES));

const onePrize = v.pipe(
  v.unknown(),
  v.transform((value): unknown => {
    const answer = v.safeParse(yesOrNo, Array.isArray(value) && value.length === 1 ? value[0] : value);
    return answer.success ? (answer.output ? HIGH_SCORES : []) : value;
  }),
  listOf(oneOf(...AWARDS), AWARDS.length),
);

export const awards: v.GenericSchema<unknown, AwardRules> = section({
  places: v.optional(whole(0, MOST_PLACES)),
  minGames: v.optional(whole(0, 2400)),
  minPercent: v.optional(percent),
  substitutes: v.optional(yesOrNo),
  onePrize: v.optional(onePrize),
  gameOver: v.optional(whole(1, 450)),
  seriesOver: v.optional(whole(1, 5400)),
});

export const dues: v.GenericSchema<unknown, Dues> = section({
  lineage: v.optional(amount),
  secretary: v.optional(amount),
  prizeFund: v.optional(amount),
  payments: v.optional(text),
});

export const prizes: v.GenericSchema<unknown, PrizeRules> = section({
  added: v.optional(amount),
  awards: v.optional(section(Object.fromEntries(AWARDS.map((award) => [award, amounts])))),
  champion: v.optional(amount),
  eachTeam: v.optional(amount),
  places: amounts,
  shares: v.optional(listOf(percent, MOST_PLACES)),
  pointMoney: v.optional(yesOrNo),
});
