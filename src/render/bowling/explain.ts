import {
  formatCents,
  type LeagueMoney,
  type LeagueReport,
  type RecapSheet,
  type TeamResult,
} from "../../bowling/index.ts";
import { foldName } from "../../core/text.ts";
import { AWARD_TITLES, HONOUR_TITLES } from "./award-tables.ts";
import { prizeTitle } from "./money-tables.ts";

/** The arithmetic about one team or bowler, in one week or for the season. */
export interface Explanation {
  readonly title: string;
  readonly steps: readonly string[];
}

/** The working for everyone in the last week, or for one team or bowler in every week. */
export function explanations(report: LeagueReport, name?: string): Explanation[] {
  const isWanted = wanting(name);
  const ofNight = (week: number, { team, bowlers, working }: TeamResult): Explanation[] => [
    ...bowlers
      .filter((bowler) => isWanted(bowler.name, team))
      .map((bowler) => ({ title: `Week ${week}, ${bowler.name} (${team})`, steps: bowler.working })),
    ...(isWanted(team) ? [{ title: `Week ${week}, ${team}`, steps: working }] : []),
  ];
  const weeks = name === undefined ? report.weeks.slice(-1) : report.weeks;
  const tables = [
    { label: "Standings", standings: report.standings },
    ...report.otherStandings.map(({ from, to, standings }) => ({ label: `Weeks ${from} to ${to}`, standings })),
  ];
  return [
    ...weeks.flatMap(({ week, matches }) =>
      matches.flatMap(({ results }) => results.flatMap((result) => ofNight(week, result))),
    ),
    ...tables.flatMap(({ label, standings }) =>
      standings
        .filter(({ team }) => isWanted(team))
        .map(({ team, working }) => ({ title: `${label}, ${team}`, steps: working })),
    ),
    ...seasonExplanations(report, name),
    ...withSteps([
      ...report.leaders.map(({ award, division, leaders, passedOver }) => ({
        title: `${AWARD_TITLES[award]}${division === null ? "" : `, ${division}`}`,
        steps: [...leaders, ...passedOver]
          .filter((one) => isWanted(one.name))
          .map((one) => `${one.name}: ${one.working}`),
      })),
      {
        title: "Honour scores",
        steps: report.honours
          .filter((honour) =>
            name === undefined ? honour.week === report.week || !report.next : isWanted(honour.name),
          )
          .map((honour) => `Week ${honour.week}, ${honour.name}. ${HONOUR_TITLES[honour.kind]}: ${honour.working}`),
      },
    ]),
  ];
}

/** The working for bowlers' averages and handicaps. */
export function seasonExplanations({ bowlers }: LeagueReport, name?: string): Explanation[] {
  return bowlers
    .filter((bowler) => wanting(name)(bowler.name, bowler.team))
    .map((bowler) => ({ title: `Season, ${bowler.name}`, steps: bowler.working }));
}

export function recapExplanations(sheets: readonly RecapSheet[], name?: string): Explanation[] {
  return sheets
    .flatMap(({ teams }) => teams)
    .filter(({ team, bowlers }) => wanting(name)(team, ...bowlers.map((bowler) => bowler.name)))
    .map(({ team, working }) => ({ title: team, steps: working }));
}

/** The working for the fund and everyone's money, or for one team's or bowler's. */
export function moneyExplanations({ working, accounts, prizes, payouts }: LeagueMoney, name?: string): Explanation[] {
  const isWanted = wanting(name);
  const own = withSteps([
    ...accounts
      .filter((account) => isWanted(account.name, account.team))
      .map((account) => ({ title: `Dues, ${account.name}`, steps: account.working })),
    {
      title: "Prizes",
      steps: prizes
        .filter((prize) => isWanted(prize.name))
        .map((prize) => `${prizeTitle(prize)}, ${prize.name}: ${prize.working}`),
    },
    ...payouts.map(({ team, cents, shares }) => ({
      title: `Shares of ${formatCents(cents)}, ${team}`,
      steps: shares.filter((share) => isWanted(share.name, team)).map((share) => `${share.name}: ${share.working}`),
    })),
  ]);
  return own.length > 0 || name === undefined ? [{ title: "The season's money", steps: working }, ...own] : [];
}

function wanting(name: string | undefined): (...names: readonly (string | null)[]) => boolean {
  return (...names) =>
    name === undefined || names.some((known) => known !== null && foldName(known) === foldName(name));
}

function withSteps(all: readonly Explanation[]): Explanation[] {
  return all.filter(({ steps }) => steps.length > 0);
}
