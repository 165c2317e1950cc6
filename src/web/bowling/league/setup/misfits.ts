// What a change of set-up would do to the weeks already bowled.
import { leagueRoster, leagueRows, RULES } from "../../../../bowling/index.ts";
import { counted } from "../../../../render/bowling/rates.ts";
import { idsIn } from "../season/names.ts";
import { bylawsOf, recapOf, reportOf, scoresOf } from "../season/report.ts";
import { BAKER, hasGames, hasTakenPart, type Id, isBowled, nameOf, type Recap, type Season } from "../season/season.ts";

/** `field` is a setting's path, or an id and one of its parts, such as `k1x.average`. */
export interface Fault {
  readonly field: string;
  readonly message: string;
}

/** Scores that would have no place. One fault for each field is enough. */
export function misfitsIn(season: Season, before: Season): Fault[] {
  const gone = Object.keys(before.names).filter((id) => !(id in season.names) && hasTakenPart(before, id));
  const faults = [
    ...gone.map((id) => ({ field: "teams", message: `${nameOf(before, id)} has scores, and so cannot be removed.` })),
    ...(before.payments ?? [])
      .filter(({ bowler }) => !(bowler in season.names))
      .map(({ bowler, week }) => ({
        field: "teams",
        message: `${nameOf(before, bowler)} paid in week ${week}, and so cannot be removed.`,
      })),
    ...(season.payments ?? [])
      .filter(({ week }) => week > season.bylaws.weeks || week <= season.bylaws.openingWeek)
      .map(({ week }) => ({
        field: week > season.bylaws.weeks ? "weeks" : "openingWeek",
        message: `Week ${week} has payments. Move them to another week first.`,
      })),
    ...season.recaps.filter(isBowled).flatMap((recap) => [...recapMisfits(recap, season, before)]),
  ];
  const all = faults.length > 0 ? faults : refusedRows(season);
  return [...new Map(all.map((fault) => [fault.field, fault])).values()];
}

function* recapMisfits({ week, team, lines }: Recap, season: Season, before: Season): Generator<Fault> {
  const { weeks, openingWeek, games, rules, teams, baker } = season.bylaws;
  const bowled = lines.filter(hasGames);
  const mostGames = Math.max(...bowled.map((line) => line.games.findLastIndex(Boolean) + 1));
  const best = Math.max(...bowled.flatMap((line) => line.games.map((cell) => cell?.pins ?? 0)));
  if (week > weeks) yield { field: "weeks", message: `Week ${week} has scores, so the season cannot end before it.` };
  if (week <= openingWeek)
    yield { field: "openingWeek", message: `Week ${week} has scores here, which would count twice.` };
  if (mostGames > games)
    yield { field: "games", message: `Week ${week} has scores for ${counted(mostGames, "game")}.` };
  const own = bowled.filter(({ bowler }) => bowler !== BAKER);
  const taken = baker?.games?.find((game) => own.some((line) => line.games[game - 1]?.pins !== undefined));
  if (taken && !before.bylaws.baker?.games?.includes(taken))
    yield { field: "baker.games", message: `Week ${week} has bowlers' own scores in game ${taken}.` };
  if (rules !== before.bylaws.rules && bowled.some((line) => line.games.some((cell) => cell?.marks)))
    yield { field: "rules", message: `Week ${week} has games that were scored ball by ball under the present rules.` };
  if (best > RULES[rules].perfectGame)
    yield { field: "rules", message: `Week ${week} has a game of ${best}, which these rules do not allow.` };

  const { from = 1, until = week } = teams.find(({ name }) => name === team) ?? {};
  if (week < from || week > until) {
    yield {
      field: `${team}.name`,
      message: `${nameOf(season, team)} has scores in week ${week}, and so must be in the league then.`,
    };
    return;
  }
  const [was, is] = [before, season].map(({ bylaws }) =>
    leagueRoster(bylaws, week)
      .get(team)
      ?.map(({ name }) => name),
  );
  for (const id of bowled.map(({ bowler, substituteFor = bowler }) => substituteFor)) {
    if (!was?.includes(id) || is?.includes(id)) continue;
    const message = `${nameOf(season, id)} has a place with ${nameOf(season, team)} in week ${week}, which has scores. Choose a later week.`;
    yield { field: `${id}.name`, message };
  }
}

function refusedRows(season: Season): Fault[] {
  return leagueRows(bylawsOf(season), scoresOf(season)).problems.map((problem) => {
    const { week, team = "" } = recapOf(season, problem) ?? {};
    const scores = `The scores of ${nameOf(season, team)} in week ${week}`;
    return problem.code === "unknown-week"
      ? { field: "start", message: `${scores} are dated months from the night that this gives that week.` }
      : {
          field: `${team}.name`,
          message: `${scores} have a bowler who would then be on another team. Choose a later week.`,
        };
  });
}

/** The teams whose points so far would change, each as a line to show. */
export function changedPoints(season: Season, before: Season): string[] {
  const [was, is] = [pointsIn(before), pointsIn(season)];
  return [...is].flatMap(([team, points]) =>
    points === (was.get(team) ?? 0) ? [] : [`${nameOf(season, team)}: from ${was.get(team) ?? 0} to ${points}`],
  );
}

function pointsIn(season: Season): Map<Id, number> {
  const ids = idsIn(season);
  const points = new Map(season.bylaws.teams.map(({ name }) => [name, 0]));
  const results = reportOf(season).weeks.flatMap(({ matches }) => matches.flatMap((match) => match.results));
  for (const { team, won } of results) points.set(ids.team(team), (points.get(ids.team(team)) ?? 0) + won);
  return points;
}
