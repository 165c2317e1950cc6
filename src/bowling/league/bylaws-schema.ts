import * as v from "valibot";
import { parseNumber } from "../../core/numbers.ts";
import { headingKey } from "../../core/sheet/headings.ts";
import { isMapping } from "../mapping.ts";
import { RULES, type RulesName } from "../scoring/rules.ts";
import { isBye } from "./bylaws.ts";
import type { BylawsFault, SettingNamer } from "./bylaws-check.ts";
import { awards, dues, prizes } from "./prize-schema.ts";
import { listOf, oneOf, percent, scalar, section, text, whole, within, yesOrNo } from "./settings.ts";

const BYLAWS_LIMITS = { teams: 100, roster: 30, substitutes: 500, weeks: 200 } as const;

const week = whole(1, BYLAWS_LIMITS.weeks);
const score = whole(0, 450);
const pins = whole(0, 100_000_000);

/** Halves and quarters are exact in binary, so sums of points never drift. */
const points = scalar("a number of whole, half or quarter points", (value) => {
  const number = parseNumber(value.replace(/^(\d*) ?½$/, "0$1.5"), ".")?.value;
  return Number.isInteger((number ?? Number.NaN) * 4) ? within(number, 0, 1_000_000) : undefined;
});

const member = section({
  name: text,
  average: v.optional(
    scalar("an average from 0 to 450", (value) => within(Math.floor(parseNumber(value, ".")?.value ?? -1), 0, 450)),
  ),
  division: v.optional(text),
  number: v.optional(text),
  aliases: v.optional(listOf(text, 20)),
  from: v.optional(week),
  until: v.optional(week),
  moves: v.optional(listOf(section({ week, team: v.optional(text) }), BYLAWS_LIMITS.weeks)),
  opening: v.optional(
    section({ games: whole(0, 10_000), pins, highGame: v.optional(score), highSeries: v.optional(pins) }),
  ),
});

/** Besides a list of members: `- Ann`, `- Ann: 150`, and a mapping of names to averages. */
function members(most: number): v.GenericSchema<unknown, v.InferOutput<typeof member>[]> {
  const named = ([name, value]: [string, unknown]): unknown =>
    isMapping(value) ? { name, ...value } : { name, average: value };
  const expand = (item: unknown): unknown[] => {
    if (!isMapping(item)) return [{ name: item }];
    return Object.keys(item).some((key) => headingKey(key) === "name") ? [item] : Object.entries(item).map(named);
  };
  return v.pipe(
    v.unknown(),
    v.transform((value): unknown => [value].flat().flatMap(expand)),
    listOf(member, most),
  );
}

const teamSettings = section({
  name: text,
  bowlers: v.optional(members(BYLAWS_LIMITS.roster)),
  division: v.optional(text),
  from: v.optional(week),
  until: v.optional(week),
  opening: v.optional(
    section({
      won: points,
      lost: points,
      unearned: v.optional(points),
      pins: v.optional(pins),
      handicapPins: v.optional(pins),
    }),
  ),
});

const team = v.pipe(
  teamSettings,
  v.forward(
    v.check(({ name, bowlers }) => bowlers !== undefined || isBye({ name, bowlers: [] }), "is missing"),
    ["bowlers"],
  ),
  v.transform(({ name, bowlers = [], ...rest }) => ({ name, bowlers, ...rest })),
);

const BYLAWS = section({
  version: v.optional(
    scalar("1 or 2: a later Parlour wrote this file, so update it", (value) =>
      /^[12]$/.test(value) ? Number(value) : undefined,
    ),
    "1",
  ),
  name: v.optional(text, "League"),
  rules: v.optional(oneOf(...(Object.keys(RULES) as RulesName[])), "tenpin"),
  games: v.optional(whole(1, 12), "3"),
  lineup: v.optional(whole(1, 10)),
  legalLineup: v.optional(whole(1, 10)),
  weeks: v.optional(week),
  start: v.optional(text),
  skip: v.optional(listOf(text, BYLAWS_LIMITS.weeks), []),
  firstLane: v.optional(whole(1, 999), "1"),
  handicap: v.optional(
    section({
      percent: v.optional(percent, "100"),
      basis: v.optional(whole(1, 4500)),
      by: v.optional(oneOf("bowler", "team", "difference"), "bowler"),
      max: v.optional(whole(0, 4500)),
      negative: v.optional(yesOrNo, "no"),
    }),
  ),
  averages: v.optional(
    section({
      enteringGames: v.optional(whole(1, 1000)),
      newcomer: v.optional(score),
      dropLimit: v.optional(score),
      officialGames: v.optional(whole(1, 1000)),
    }),
    {},
  ),
  absent: v.optional(section({ score: v.optional(score), less: v.optional(score), lessPercent: v.optional(percent) }), {
    less: "10",
  }),
  vacancy: v.optional(score, "120"),
  points: v.optional(
    section({
      game: v.optional(points, "1"),
      series: v.optional(points, "1"),
      bowlerGame: v.optional(points, "0"),
      bowlerSeries: v.optional(points, "0"),
      absenteesWin: v.optional(yesOrNo),
      pinsPerPoint: v.optional(whole(1, 10_000)),
    }),
    {},
  ),
  bye: v.optional(oneOf("earn", "win", "none"), "earn"),
  earnWithin: v.optional(score, "10"),
  tieBreak: v.optional(oneOf("scratch-pins", "handicap-pins"), "scratch-pins"),
  positionRounds: v.optional(listOf(week, BYLAWS_LIMITS.weeks), []),
  rollOffs: v.optional(listOf(week, BYLAWS_LIMITS.weeks)),
  splitAfter: v.optional(listOf(week, BYLAWS_LIMITS.weeks), []),
  baker: v.optional(
    section({ games: v.optional(listOf(whole(1, 12), 12)), handicap: v.optional(oneOf("mean", "sum", "none")) }),
  ),
  awards: v.optional(awards),
  dues: v.optional(dues),
  prizes: v.optional(prizes),
  openingWeek: v.optional(whole(0, BYLAWS_LIMITS.weeks), "0"),
  teams: listOf(team, BYLAWS_LIMITS.teams),
  substitutes: v.optional(members(BYLAWS_LIMITS.substitutes), []),
  schedule: v.optional(
    listOf(section({ week, matches: listOf(listOf(text, 2), BYLAWS_LIMITS.teams) }), BYLAWS_LIMITS.weeks),
    [],
  ),
  lineups: v.optional(
    listOf(
      section({ week, team: text, bowlers: listOf(text, 2 * BYLAWS_LIMITS.roster) }),
      BYLAWS_LIMITS.teams * BYLAWS_LIMITS.weeks,
    ),
  ),
  scores: v.optional(listOf(text, 1000), []),
});

export type WrittenBylaws = v.InferOutput<typeof BYLAWS>;

/** The settings in their own types, or else the faults of each. */
export function parseShape(value: unknown, nameOf: SettingNamer): WrittenBylaws | BylawsFault[] {
  const result = v.safeParse(BYLAWS, value, { abortPipeEarly: true });
  if (result.success) return result.output;
  return result.issues.map(({ path: steps = [], message }) => {
    const path = steps.map(({ key }) => key as string | number);
    return {
      code: message.includes("past the limit") ? "limit-exceeded" : "bad-bylaws",
      message: `${path.length > 0 ? nameOf(path) : "The file"} ${message}${message.endsWith("?") ? "" : "."}`,
      path,
    };
  });
}
