import { groupBy } from "../../stats/totals.ts";
import type { BowlerSeason } from "../bowler-season.ts";
import type { Bylaws } from "../bylaws.ts";
import type { LeaderList } from "../results.ts";
import type { WeeklyResult } from "../standings.ts";
import { bowlerCandidates, type Candidate, teamCandidates } from "./candidates.ts";
import { AWARDS, type AwardName } from "./rules.ts";

/** Every award's leaders, for each division that has any. */
export function leaderLists(
  bowlers: readonly BowlerSeason[],
  results: readonly WeeklyResult[],
  week: number,
  bylaws: Bylaws,
): LeaderList[] {
  const { onePrize = [], places = 3 } = bylaws.awards ?? {};
  // A team and a bowler may share a name, as in a singles league.
  const held = { teams: new Map<string, AwardName>(), bowlers: new Map<string, AwardName>() };
  const byTeam = groupBy(results, ({ team }) => team);
  const lists = [...new Set([...onePrize, ...AWARDS])].flatMap((award) => {
    const isTeams = award.startsWith("team-");
    const holders = onePrize.includes(award) ? held[isTeams ? "teams" : "bowlers"] : undefined;
    const candidates = isTeams ? teamCandidates(award, byTeam, bylaws) : bowlerCandidates(award, bowlers, week, bylaws);
    const prizes = prizesFor(award, bylaws);
    return Array.from(
      groupBy(candidates, ({ division }) => division),
      ([division, rivals]): LeaderList => {
        const list = ranked(rivals, Math.max(places, bylaws.prizes?.awards ? prizes : 0), holders);
        for (const { name, place } of list.leaders) if (place <= prizes) holders?.set(name, award);
        return { award, division, ...list };
      },
    );
  });
  return lists
    .filter(({ leaders }) => leaders.length > 0)
    .sort((a, b) => AWARDS.indexOf(a.award) - AWARDS.indexOf(b.award));
}

/** How many places win something. Where no award has money, each has one winner. */
function prizesFor(award: AwardName, { prizes }: Bylaws): number {
  return prizes?.awards ? (prizes.awards[award]?.length ?? 0) : 1;
}

function ranked(
  candidates: readonly Candidate[],
  places: number,
  holders: ReadonlyMap<string, AwardName> | undefined,
): Pick<LeaderList, "leaders" | "passedOver"> {
  const leaders: LeaderList["leaders"][number][] = [];
  const passedOver: LeaderList["passedOver"][number][] = [];
  let [place, above] = [0, Number.NaN];
  for (const { name, score, week, working, exact, bar } of candidates.toSorted((a, b) => b.exact - a.exact)) {
    if (exact !== above && leaders.length >= places) break;
    const prize = holders?.get(name);
    const reason = bar ?? (prize && `has the prize for ${prize.replaceAll("-", " ")}`);
    if (reason) passedOver.push({ name, working: `${working}; passed over: ${reason}` });
    else {
      if (exact !== above) [place, above] = [leaders.length + 1, exact];
      leaders.push({ place, name, score, week, working });
    }
  }
  return { leaders, passedOver };
}
