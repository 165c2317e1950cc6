// Storage and backups can hold anything, so a league is checked before the engine or a form sees it.
import * as v from "valibot";
import { AWARDS, RULES, type RulesName } from "../../../bowling/index.ts";

const maybe = v.optional;
const Text = v.string();
const Texts = v.record(Text, Text);
const Figure = v.pipe(v.number(), v.minValue(0));
const count = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const Week = count(200);
const Day = v.pipe(Text, v.isoDate());
const Figures = v.record(Text, Figure);
const Amounts = maybe(v.array(Figure));
const Span = { from: maybe(Week), until: maybe(Week) };
const Tenure = {
  ...Span,
  moves: maybe(v.array(v.object({ week: Week, team: maybe(Text) }))),
  aliases: maybe(v.array(Text)),
  division: maybe(Text),
  number: maybe(Text),
};
const Members = v.array(v.object({ name: Text, average: maybe(Figure), opening: maybe(Figures), ...Tenure }));
const Schedule = v.array(v.object({ week: Week, matches: v.array(v.array(Text)) }));

const Bylaws = v.object({
  name: Text,
  rules: v.picklist(Object.keys(RULES) as RulesName[]),
  games: count(12),
  lineup: count(10),
  weeks: Week,
  start: maybe(Day),
  skip: v.array(Day),
  handicap: maybe(v.object({ percent: Figure, basis: Figure })),
  averages: Figures,
  absent: Figures,
  points: v.record(Text, v.union([Figure, v.boolean()])),
  baker: maybe(v.object({ games: maybe(v.array(count(12))) })),
  awards: maybe(v.object({ places: maybe(count(100)), onePrize: maybe(v.array(v.picklist(AWARDS))) })),
  dues: maybe(v.object({ lineage: maybe(Figure), secretary: maybe(Figure), prizeFund: maybe(Figure) })),
  prizes: maybe(v.object({ places: Amounts, shares: Amounts, awards: maybe(v.record(Text, Amounts)) })),
  positionRounds: v.array(Week),
  rollOffs: maybe(v.array(Week)),
  splitAfter: v.array(Week),
  openingWeek: Week,
  teams: v.array(v.object({ name: Text, bowlers: Members, opening: maybe(Figures), ...Span })),
  substitutes: Members,
  schedule: Schedule,
});

const Kind = maybe(v.picklist(["pacer", "extra"]));
const Paid = v.object({ bowler: Text, week: Week, cents: v.pipe(v.number(), v.integer()), typed: maybe(Text) });
const Cell = v.object({
  kind: Kind,
  frames: maybe(count(9)),
  marks: maybe(Text),
  order: maybe(v.array(Text)),
  pins: maybe(count(450)),
  typed: maybe(Text),
  date: maybe(Day),
  substituteFor: maybe(Text),
});
const Line = v.object({ bowler: Text, kind: Kind, substituteFor: maybe(Text), games: v.array(v.nullable(Cell)) });
const Recap = v.object({ week: Week, team: Text, date: maybe(Day), lines: v.array(Line) });

export const LEAGUE_SHAPE: v.GenericSchema = v.object({
  season: maybe(
    v.object({
      bylaws: Bylaws,
      names: Texts,
      pairings: Schedule,
      recaps: v.array(Recap),
      payments: maybe(v.array(Paid)),
    }),
  ),
  draft: maybe(
    v.object({
      settings: Texts,
      teams: v.array(v.object({ id: Text, name: Text, opening: Texts, ...Span })),
      members: v.array(v.object({ id: Text, name: Text, team: maybe(Text), average: Text, opening: Texts, ...Tenure })),
    }),
  ),
  blanks: maybe(v.array(Text)),
});
