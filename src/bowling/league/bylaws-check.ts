// What a schema cannot see: the settings of a league must agree with each other.
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import type { Path } from "../records/documents.ts";
import { RULES } from "../scoring/rules.ts";
import type { Bylaws, Member } from "./bylaws.ts";
import { isLeagueDay } from "./calendar.ts";

type Fault = readonly [path: Path, message: string];

export function* faultsIn(bylaws: Bylaws): Generator<Fault> {
  const { teams, lineup, legalLineup, handicap, absent, weeks, start } = bylaws;
  if (teams.length < 2) yield [["teams"], "A league needs at least two teams."];
  if (legalLineup > lineup) yield [["legalLineup"], `The legal lineup cannot be more than the lineup of ${lineup}.`];
  if (handicap?.basis === 0 && handicap.by !== "difference")
    yield [["handicap"], 'The handicap needs a basis, such as "basis: 220".'];
  if (handicap?.by === "team" && lineup > 1 && handicap.basis < (lineup * RULES[bylaws.rules].perfectGame) / 4) {
    yield [
      ["handicap", "basis"],
      `A handicap by team needs a basis for the whole team, such as ${lineup * handicap.basis}.`,
    ];
  }
  if (Object.values(absent).filter((value) => value !== undefined).length !== 1) {
    yield [["absent"], "Give the absent score in one way: score, less or less-percent."];
  }
  for (const key of ["positionRounds", "splitAfter", "openingWeek"] as const) {
    const late = [bylaws[key]].flat().find((week) => week > weeks);
    if (late) yield [[key], `Week ${late} is past the end of the season. Raise "weeks", which is ${weeks}.`];
  }
  const stray = bylaws.skip.find((date) => !start || !isLeagueDay(date, start));
  if (stray) yield [["skip"], `${stray} is not a league night. Those come every 7 days from "start".`];
  yield* rosterFaults(bylaws);
  yield* scheduleFaults(bylaws);
}

function* rosterFaults({ teams, substitutes, openingWeek, rules }: Bylaws): Generator<Fault> {
  const [teamNames, bowlerNames] = [new Set<string>(), new Set<string>()];
  const needsWeek = 'Opening totals need "opening-week": the last week that they cover.';
  function* check({ name, aliases = [], opening }: Member, path: Path): Generator<Fault> {
    for (const spelling of new Set([name, ...aliases].map(foldName))) {
      if (bowlerNames.has(spelling))
        yield [path, `${quote(name)} is listed twice. Add an initial to tell two bowlers apart.`];
      bowlerNames.add(spelling);
    }
    if (opening && openingWeek === 0) yield [path, needsWeek];
    if (opening && opening.pins > opening.games * RULES[rules].perfectGame) {
      yield [path, `${opening.pins} pins cannot be bowled in ${opening.games} games.`];
    }
  }
  for (const [index, { name, bowlers, opening }] of teams.entries()) {
    if (teamNames.has(foldName(name))) yield [["teams", index], `Two teams are named ${quote(name)}.`];
    teamNames.add(foldName(name));
    if (opening && openingWeek === 0) yield [["teams", index, "opening"], needsWeek];
    for (const [place, bowler] of bowlers.entries()) yield* check(bowler, ["teams", index, "bowlers", place]);
  }
  for (const [place, bowler] of substitutes.entries()) yield* check(bowler, ["substitutes", place]);
}

function* scheduleFaults({ schedule, teams, weeks }: Bylaws): Generator<Fault> {
  const names = teams.map(({ name }) => name);
  for (const [index, { week, matches }] of schedule.entries()) {
    const path = ["schedule", index];
    const listed = matches.flat();
    const unknown = listed.find((name) => !names.includes(name));
    const twice = listed.find((name, place) => listed.indexOf(name) !== place);
    if (week > weeks) yield [path, `Week ${week} is past the end of the season. Raise "weeks", which is ${weeks}.`];
    if (schedule.findIndex((other) => other.week === week) !== index) yield [path, `Week ${week} is scheduled twice.`];
    if (unknown) yield [path, `There is no team ${quote(unknown)}.${didYouMean(unknown, names)}`];
    if (twice) yield [path, `${quote(twice)} cannot bowl twice in week ${week}.`];
    if (!matches.some(({ length }) => length === 2))
      yield [path, "Write each match as a pair: [[Owls, Foxes], [Hares, Moles]]."];
  }
}
