// What a schema cannot see: the settings of a league must agree with each other.
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import type { Path } from "../records/documents.ts";
import { RULES } from "../scoring/rules.ts";
import { sum } from "./averages.ts";
import { type Bylaws, isActiveIn, isBye, type Member, membersOf, type Team, VACANCY } from "./bylaws.ts";
import type { SettingNamer } from "./bylaws-check.ts";
import { isLeagueDay } from "./calendar.ts";

type Conflicts = Generator<readonly [path: Path, message: string]>;

export function* conflictsIn(bylaws: Bylaws, nameOf: SettingNamer): Conflicts {
  yield* ruleConflicts(bylaws, nameOf);
  yield* prizeConflicts(bylaws, nameOf);
  yield* rosterConflicts(bylaws, nameOf);
  yield* scheduleConflicts(bylaws, nameOf);
  yield* lineupConflicts(bylaws);
}

function* ruleConflicts(bylaws: Bylaws, nameOf: SettingNamer): Conflicts {
  const { teams, lineup, legalLineup, handicap, absent, weeks, start } = bylaws;
  const basis = ["handicap", "basis"];
  if (teams.length < 2) yield [["teams"], "A league needs at least two teams."];
  if (legalLineup > lineup)
    yield [["legalLineup"], `${nameOf(["legalLineup"])} cannot be more than the lineup of ${lineup}.`];
  if (handicap?.basis === 0 && handicap.by !== "difference")
    yield [basis, `The handicap needs a basis. Set ${nameOf(basis)} to a score such as 220.`];
  else if (handicap?.by === "team" && lineup > 1 && handicap.basis < (lineup * RULES[bylaws.rules].perfectGame) / 4)
    yield [basis, `A handicap by team needs a basis for the whole team, such as ${lineup * handicap.basis}.`];
  if (Object.values(absent).filter((value) => value !== undefined).length !== 1) {
    const [score, less, lessPercent] = ["score", "less", "lessPercent"].map((key) => nameOf(["absent", key]));
    yield [["absent", "less"], `Give the absent score in one way: ${score}, ${less} or ${lessPercent}.`];
  }
  for (const key of ["positionRounds", "rollOffs", "splitAfter", "openingWeek"] as const) {
    const late = [bylaws[key] ?? []].flat().find((week) => week > weeks);
    if (late) yield [[key], pastTheEnd(late, bylaws, nameOf)];
  }
  const taken = bylaws.rollOffs?.find((week) => week === 1 || bylaws.positionRounds.includes(week));
  if (taken)
    yield [
      ["rollOffs"],
      `Week ${taken} cannot be a roll-off: it is ${taken === 1 ? "the first" : "a position round"}.`,
    ];
  const baker = bylaws.baker?.games?.find((game) => game > bylaws.games);
  if (baker) yield [["baker", "games"], `Game ${baker} cannot be a Baker game: a night has ${bylaws.games}.`];
  const stray = bylaws.skip.find((date) => !start || !isLeagueDay(date, start));
  if (stray) yield [["skip"], `${stray} is not a league night. Those come every 7 days from ${nameOf(["start"])}.`];
}

function* prizeConflicts({ awards, prizes, handicap }: Bylaws, nameOf: SettingNamer): Conflicts {
  const [games, percent] = [
    ["awards", "minGames"],
    ["awards", "minPercent"],
  ];
  if (awards?.minGames !== undefined && awards.minPercent !== undefined)
    yield [percent, `Give ${nameOf(games)} or ${nameOf(percent)}, and not both.`];
  const shares = sum(prizes?.shares ?? []);
  if (shares > 100) yield [["prizes", "shares"], `The shares add up to ${shares}%, which is more than there is.`];
  for (const [award, amounts] of Object.entries(prizes?.awards ?? {})) {
    const isPossible = award.startsWith("team") ? handicap : handicap?.by === "bowler";
    const path = ["prizes", "awards", award];
    if (amounts && award.includes("handicap") && !isPossible)
      yield [path, `Nobody can win ${nameOf(path)}, as the league gives no such handicap.`];
  }
}

function pastTheEnd(week: number, { weeks }: Bylaws, nameOf: SettingNamer): string {
  return `Week ${week} is past the end of the season. Raise ${nameOf(["weeks"])}, which is ${weeks}.`;
}

function* rosterConflicts(bylaws: Bylaws, nameOf: SettingNamer): Conflicts {
  const { teams, substitutes, openingWeek, rules, weeks } = bylaws;
  const [teamNames, bowlerNames] = [new Set<string>(), new Set<string>()];
  function* checkEither({ name, opening, from = 1, until = from }: Member | Team, path: Path): Conflicts {
    if (opening && openingWeek === 0)
      yield [[...path, "opening"], `Opening totals need ${nameOf(["openingWeek"])}: the last week that they cover.`];
    if (until < from) yield [path, `${quote(name)} cannot leave after week ${until}, before joining in week ${from}.`];
  }
  function* checkMember(member: Member, path: Path): Conflicts {
    const { name, aliases = [], opening, moves = [] } = member;
    for (const spelling of new Set([name, ...aliases].map(foldName))) {
      if (bowlerNames.has(spelling))
        yield [path, `${quote(name)} is listed twice. Add an initial to tell two bowlers apart.`];
      bowlerNames.add(spelling);
    }
    yield* checkEither(member, path);
    if (opening && opening.pins > opening.games * RULES[rules].perfectGame)
      yield [path, `${opening.pins} pins cannot be bowled in ${opening.games} games.`];
    for (const [index, { week, team }] of moves.entries()) {
      if (team !== undefined) yield* unknownTeam(team, [...path, "moves"], bylaws);
      if (moves[index - 1]?.week === week) yield [[...path, "moves"], `${quote(name)} moves twice in week ${week}.`];
    }
  }
  for (const [index, team] of teams.entries()) {
    if (teamNames.has(foldName(team.name))) yield [["teams", index], `Two teams are named ${quote(team.name)}.`];
    teamNames.add(foldName(team.name));
    yield* checkEither(team, ["teams", index]);
    for (const [place, bowler] of team.bowlers.entries())
      yield* checkMember(bowler, ["teams", index, "bowlers", place]);
  }
  for (const [place, bowler] of substitutes.entries()) yield* checkMember(bowler, ["substitutes", place]);
  const playing = teams.filter((team) => !isBye(team));
  const allWeeks = Array.from({ length: weeks }, (_, index) => index + 1);
  const empty = allWeeks.find((week) => playing.filter((team) => isActiveIn(week, team)).length < 2);
  if (empty && teams.length >= 2) yield [["teams"], `A league needs at least two teams, and week ${empty} has fewer.`];
}

function* unknownTeam(name: string, path: Path, { teams }: Bylaws): Conflicts {
  if (teams.some((team) => team.name === name)) return;
  const names = teams.map((team) => team.name);
  yield [path, `There is no team ${quote(name)}.${didYouMean(name, names)}`];
}

function* scheduleConflicts(bylaws: Bylaws, nameOf: SettingNamer): Conflicts {
  const { schedule, weeks } = bylaws;
  for (const [index, { week, matches }] of schedule.entries()) {
    const path = ["schedule", index];
    const listed = matches.flat();
    const twice = repeatedIn(listed);
    if (week > weeks) yield [path, pastTheEnd(week, bylaws, nameOf)];
    if (schedule.findIndex((other) => other.week === week) !== index) yield [path, `Week ${week} is scheduled twice.`];
    for (const name of listed) yield* unknownTeam(name, path, bylaws);
    if (twice) yield [path, `${quote(twice)} cannot bowl twice in week ${week}.`];
    if (!matches.some(({ length }) => length === 2))
      yield [path, "Write each match as a pair: [[Owls, Foxes], [Hares, Moles]]."];
  }
}

function* lineupConflicts(bylaws: Bylaws): Conflicts {
  const names = new Set(membersOf(bylaws).map(({ name }) => name));
  const seen = new Set<string>();
  for (const [index, { week, team, bowlers }] of (bylaws.lineups ?? []).entries()) {
    const path = ["lineups", index];
    const people = bowlers.filter((name) => name !== VACANCY);
    const [unknown, twice] = [people.find((name) => !names.has(name)), repeatedIn(people)];
    yield* unknownTeam(team, path, bylaws);
    if (unknown) yield [path, `${quote(unknown)} is on no roster.${didYouMean(unknown, names)}`];
    if (twice) yield [path, `${quote(twice)} is in the lineup twice.`];
    if (seen.has(`${week} ${team}`)) yield [path, `${quote(team)} has two lineups in week ${week}.`];
    seen.add(`${week} ${team}`);
  }
}

function repeatedIn(names: readonly string[]): string | undefined {
  return names.find((name, place) => names.indexOf(name) !== place);
}
