// The prize list. Every division rounds down, so that it never pays out more than there is.
import { groupBy } from "../../stats/totals.ts";
import { sum } from "../averages.ts";
import { AWARDS } from "../awards/rules.ts";
import { type Bylaws, isBye } from "../bylaws.ts";
import type { LeagueReport, TeamStanding } from "../results.ts";
import { partsOf, partUpTo, type Span } from "../standings.ts";
import { centsOf, formatCents } from "./cents.ts";
import type { Prize } from "./results.ts";

interface PrizeList {
  readonly prizes: readonly Prize[];
  /** What the fixed prizes cost, whether or not they have been won. */
  readonly fixed: number;
  readonly working: readonly string[];
}

interface Placed {
  readonly name: string;
  readonly place: number;
}

export function prizeList(fund: number, bylaws: Bylaws, report: LeagueReport): PrizeList {
  const {
    awards = {},
    champion,
    eachTeam,
    places = [],
    shares = [],
    pointMoney = places.length + shares.length === 0,
  } = bylaws.prizes ?? {};
  const parts = partsOf(bylaws);
  const teams = bylaws.teams.filter((team) => !isBye(team) && (team.until ?? bylaws.weeks) >= bylaws.weeks);
  const divisions = (award: string): number =>
    new Set((award.startsWith("team-") ? teams : competitors(report)).map(({ division }) => division)).size;
  const costs = Object.entries({
    awards: sum(AWARDS.map((award) => sum((awards[award] ?? []).map(centsOf)) * divisions(award))),
    champion: centsOf(champion),
    [`${teams.length} teams × ${formatCents(centsOf(eachTeam))}`]: teams.length * centsOf(eachTeam),
    places: parts.length * sum(places.map(centsOf)),
  }).filter(([, cents]) => cents > 0);
  const fixed = sum(costs.map(([, cents]) => cents));
  const pool = Math.floor(Math.max(0, fund - fixed) / parts.length);
  const byShare = shares.map((percent) => Math.floor((pool * percent) / 100));
  const byPlace = Array.from(
    { length: Math.max(places.length, shares.length) },
    (_, at) => centsOf(places[at]) + (byShare[at] ?? 0),
  );
  const working = [
    `After fixed prizes: ${[formatCents(fund), ...costs.map(([what, cents]) => `${formatCents(cents)} (${what})`)].join(" − ")} = ${formatCents(fund - fixed)}`,
    ...(parts.length > 1 ? [`For each of ${parts.length} parts: ${formatCents(pool)}`] : []),
    ...byShare.map(
      (cents, at) => `Share for place ${at + 1}: ${shares[at]}% of ${formatCents(pool)} = ${formatCents(cents)}`,
    ),
  ];

  const teamPrize = (kind: Prize["kind"], name: string, amount: number | undefined): Prize => ({
    kind,
    name,
    isTeam: true,
    cents: centsOf(amount),
    working: `${formatCents(centsOf(amount))}, as the prize list has it`,
  });
  const prizes: Prize[] = [
    ...(report.champion === null ? [] : [teamPrize("champion", report.champion, champion)]),
    ...teams.map(({ name }) => teamPrize("each-team", name, eachTeam)),
  ];
  for (const span of parts) {
    const standings = standingsIn(span, report, bylaws).filter(({ team }) => teams.some(({ name }) => name === team));
    const common = { isTeam: true, part: parts.length > 1 ? span : undefined };
    const winner = report.winners.find(({ from }) => from === span.from)?.team;
    for (const prize of sharedOut(placedByPoints(standings, winner), byPlace))
      prizes.push({ kind: "place", ...common, ...prize });
    const points = sum(standings.map(({ won }) => won));
    if (!pointMoney || points === 0) continue;
    const value = Math.floor((pool - sum(byShare)) / points);
    working.push(
      `A point in weeks ${span.from} to ${span.to}: ${formatCents(pool - sum(byShare))} ÷ ${points} points = ${formatCents(value)}, rounded down`,
    );
    for (const { team: name, won } of standings) {
      const cents = Math.floor(won * value);
      prizes.push({
        kind: "points",
        name,
        cents,
        ...common,
        working: `${won} points × ${formatCents(value)} = ${formatCents(cents)}`,
      });
    }
  }
  for (const { award, division, leaders } of report.leaders) {
    for (const prize of sharedOut(leaders, (awards[award] ?? []).map(centsOf)))
      prizes.push({ kind: "award", award, division, isTeam: award.startsWith("team-"), ...prize });
  }
  return { prizes: prizes.filter(({ cents }) => cents > 0), fixed, working };
}

/** Those whose divisions get prizes: everyone on a team, and any substitute who leads. */
function competitors({ bowlers, leaders }: LeagueReport): { readonly division?: string | undefined }[] {
  const leading = new Set(leaders.flatMap((list) => list.leaders.map(({ name }) => name)));
  return bowlers.filter(({ name, team }) => team !== null || leading.has(name));
}

/** None for a part that has not begun, or that was over before the opening totals. */
function standingsIn(
  { from }: Span,
  { week, standings, otherStandings }: LeagueReport,
  bylaws: Bylaws,
): readonly TeamStanding[] {
  if (week > 0 && partUpTo(week, bylaws).from === from) return standings;
  return otherStandings.slice(0, -1).find((other) => other.from === from)?.standings ?? [];
}

/** Pins order the table, but win no money: teams that are level on points share, unless a roll-off has parted them. */
function placedByPoints(standings: readonly TeamStanding[], winner: string | undefined): Placed[] {
  const isAhead = (other: TeamStanding, own: TeamStanding): boolean =>
    other.won > own.won || (other.team === winner && other !== own);
  return standings
    .map((own) => ({ name: own.team, place: 1 + standings.filter((other) => isAhead(other, own)).length }))
    .sort((a, b) => a.place - b.place);
}

/** Those who share a place pool its prize with the ones below that they take up. */
function sharedOut(
  placed: readonly Placed[],
  amounts: readonly number[],
): Pick<Prize, "name" | "place" | "cents" | "working">[] {
  return [...groupBy(placed, ({ place }) => place)].flatMap(([place, level]) => {
    const pooled = amounts.slice(place - 1, place - 1 + level.length);
    const cents = Math.floor(sum(pooled) / level.length);
    const working =
      level.length > 1
        ? `(${pooled.map(formatCents).join(" + ")}) ÷ ${level.length} who are level = ${formatCents(cents)}`
        : `${formatCents(cents)} for place ${place}`;
    return level.map(({ name }) => ({ name, place, cents, working }));
  });
}
