// Who wins the season. Pins never settle first place: teams that end level on points bowl a roll-off, and so do the
// winners of a split season's parts.
import type { Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { groupBy } from "../stats/totals.ts";
import { type Bylaws, isRollOff } from "./bylaws.ts";
import type { DecidedMatch } from "./match.ts";
import type { LeagueReport, TeamResult, TeamStanding } from "./results.ts";
import { partsOf, type Span, tabledResults, tablesOf } from "./standings.ts";

type Outcome = Pick<LeagueReport, "champion" | "rollOffDue" | "winners">;

/** As things stand after `week`. */
export function outcomeOf(
  decided: readonly DecidedMatch[],
  week: number,
  bylaws: Bylaws,
  standingsIn: (span: Span) => TeamStanding[] = tablesOf(tabledResults(decided, bylaws), bylaws),
): Outcome {
  const unused = groupBy(decided, (match) => (isRollOff(match.week, bylaws) ? match.week : undefined));
  const afterRollOffs = (level: readonly string[], { to }: Span): readonly string[] => {
    let teams = level;
    for (const [night, matches] of unused) {
      const best = night > to && teams.length > 1 ? bestIn(matches, teams) : undefined;
      if (best) unused.delete(night);
      teams = best ?? teams;
    }
    return teams;
  };

  const parts = partsOf(bylaws);
  const winners: Outcome["winners"][number][] = [];
  const open = { champion: null, rollOffDue: null, winners };
  for (const part of parts) {
    if (!isOver(part, decided, week, bylaws)) return open;
    const standings = standingsIn(part);
    const teams = afterRollOffs(
      standings.filter(({ place }) => place === 1).map(({ team }) => team),
      part,
    );
    if (teams.length > 1) return { ...open, rollOffDue: { teams, ...part } };
    for (const team of teams) winners.push({ ...part, team });
  }
  const season = { from: 1, to: parts.at(-1)?.to ?? 0 };
  const teams = afterRollOffs([...new Set(winners.map(({ team }) => team))], season);
  return teams.length > 1 ? { ...open, rollOffDue: { teams, ...season } } : { ...open, champion: teams[0] ?? null };
}

/** The winner of a part that ended before the opening totals is not known, so such a part is never over. */
function isOver({ from, to }: Span, decided: readonly DecidedMatch[], week: number, bylaws: Bylaws): boolean {
  const isWaiting = ({ match, week: own }: DecidedMatch): boolean =>
    from <= own && own <= to && !isRollOff(own, bylaws) && match.status !== "played";
  return bylaws.openingWeek <= to && to <= week && !decided.some(isWaiting);
}

/** Two teams that meet go by points, and any others by pins with handicap. Nothing, unless all of them have bowled. */
function bestIn(matches: readonly DecidedMatch[], teams: readonly string[]): string[] | undefined {
  const results = matches
    .flatMap(({ match }) => match.results)
    .filter(({ team, games }) => teams.includes(team) && games.length > 0);
  if (results.length < teams.length) return undefined;
  const haveMet = matches.some(({ match }) => teams.every((team) => match.teams.includes(team)));
  const figure = ({ won, total }: TeamResult): number => (haveMet ? won : total);
  const best = Math.max(...results.map(figure));
  return results.filter((result) => figure(result) === best).map(({ team }) => team);
}

export function rollOffWarnings({ rollOffDue }: Outcome, week: number, { rollOffs = [] }: Bylaws): Problem[] {
  if (!rollOffDue || rollOffs.some((night) => night > week)) return [];
  const message = `A roll-off is due between ${rollOffDue.teams.map(quote).join(" and ")}. Give it a week of its own, and list that among the roll-offs in the bylaws.`;
  return [{ code: "roll-off-due", message }];
}
