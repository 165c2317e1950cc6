// The standings sheet as plain tables, which text, CSV, the printable page and the app all show.
import type { BowlerStanding, LeagueReport, TeamStanding } from "../../bowling/index.ts";
import { type SheetTable, withoutEmptyColumns } from "./sheet-table.ts";
import { lanesTable, resultsTable, scoresTable, waitingTable } from "./week-tables.ts";

export function leagueTitle({ name, week, weeks }: LeagueReport): string {
  const date = weeks.at(-1)?.date;
  return week === 0 ? `${name}: before week 1` : `${name}: after week ${week}${date ? `, ${date}` : ""}`;
}

export function leagueTables(report: LeagueReport): SheetTable[] {
  const { standings, otherStandings, weeks, next, bowlers } = report;
  const partStart = (otherStandings.at(-2)?.to ?? 0) + 1;
  return [
    outcomeTable(report),
    standingsTable(
      otherStandings.length > 0 ? `Standings, weeks ${partStart} to ${otherStandings.at(-1)?.to}` : "Standings",
      standings,
    ),
    ...otherStandings.map((other) => standingsTable(`Standings, weeks ${other.from} to ${other.to}`, other.standings)),
    ...weeks.slice(-1).map(resultsTable),
    waitingTable(weeks.slice(0, -1)),
    ...(next ? [lanesTable(next)] : []),
    bowlersTable(bowlers),
    ...weeks.slice(-1).map(scoresTable),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map(withoutEmptyColumns);
}

function outcomeTable({ champion, rollOffDue }: LeagueReport): SheetTable {
  if (!rollOffDue) return { title: "Champion", header: ["Team"], rows: champion === null ? [] : [[champion]] };
  const { teams, from, to } = rollOffDue;
  return {
    title: `A roll-off is due, for weeks ${from} to ${to}`,
    header: ["Team"],
    rows: teams.map((team) => [team]),
  };
}

function standingsTable(title: string, teams: readonly TeamStanding[]): SheetTable {
  const hasUnearned = teams.some(({ unearned }) => unearned > 0);
  const hasHandicap = teams.some(({ scratchPins, handicapPins }) => scratchPins !== handicapPins);
  return {
    title,
    header: [
      "Place",
      "Team",
      "Won",
      "Lost",
      "Unearned",
      "Won %",
      "Scratch pins",
      "With handicap",
      "High game",
      "High series",
    ],
    rows: teams.map((team) => [
      ...[
        team.place,
        team.team,
        team.won,
        team.lost,
        hasUnearned ? team.unearned : null,
        team.percent?.toFixed(1) ?? null,
      ],
      team.scratchPins,
      hasHandicap ? team.handicapPins : null,
      team.highGame,
      team.highSeries,
    ]),
  };
}

function bowlersTable(bowlers: readonly BowlerStanding[]): SheetTable {
  const differs = bowlers.some(({ average, nextAverage }) => average !== nextAverage);
  return {
    title: "Averages and handicaps",
    header: ["Team", "Bowler", "Average", "Bowls on", "Handicap", "Games", "Pins", "High game", "High series"],
    rows: bowlers.map((bowler) => [
      bowler.team ?? "Substitute",
      bowler.name,
      bowler.average,
      differs ? bowler.nextAverage : null,
      bowler.handicap,
      bowler.games,
      bowler.pins,
      bowler.highGame,
      bowler.highSeries,
    ]),
  };
}
