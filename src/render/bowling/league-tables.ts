// The standings sheet as plain tables, which text, CSV, the printable page and the app all show.
import type { BowlerStanding, Bylaws, LeagueReport, TeamStanding } from "../../bowling/index.ts";
import { honoursTable, leaderTables, pointsTable } from "./award-tables.ts";
import { type Cell, filled, type SheetTable, withoutEmptyColumns } from "./sheet-table.ts";
import { lanesTable, resultsTable, scoresTable, waitingTable } from "./week-tables.ts";

export function leagueTitle({ name, week, weeks }: LeagueReport): string {
  const date = weeks.at(-1)?.date;
  return week === 0 ? `${name}: before week 1` : `${name}: after week ${week}${date ? `, ${date}` : ""}`;
}

export function leagueTables(report: LeagueReport): SheetTable[] {
  const { week, weeks, next, bowlers, honours } = report;
  return filled([
    ...standingsTables(report),
    ...weeks.slice(-1).map(resultsTable),
    waitingTable(weeks.slice(0, -1)),
    ...(next ? [lanesTable(next)] : []),
    bowlersTable(bowlers),
    pointsTable(bowlers),
    ...leaderTables(report),
    // The last sheet has the whole season's.
    honoursTable(honours.filter((honour) => !next || honour.week === week)),
    ...weeks.slice(-1).map(scoresTable),
  ]);
}

/** The champion or the roll-off that is due, and the table of each part of the season. */
export function standingsTables(report: LeagueReport): SheetTable[] {
  const { standings, otherStandings } = report;
  const partStart = (otherStandings.at(-2)?.to ?? 0) + 1;
  return [
    outcomeTable(report),
    standingsTable(
      otherStandings.length > 0 ? `Standings, weeks ${partStart} to ${otherStandings.at(-1)?.to}` : "Standings",
      standings,
    ),
    ...otherStandings.map((other) => standingsTable(`Standings, weeks ${other.from} to ${other.to}`, other.standings)),
  ];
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

export function bowlersTable(bowlers: readonly BowlerStanding[]): SheetTable {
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

/** What the association is sent: everyone who bowled, by name. */
export function finalAveragesTable({ bowlers, champion }: LeagueReport): SheetTable {
  const rows = bowlers
    .filter(({ games }) => games > 0)
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map(({ name, number = null, division = null, pins, games, average, official }) => [
      name,
      number,
      division,
      pins,
      games,
      average,
      official ? "yes" : "too few games",
    ]);
  const title = champion === null ? "Averages so far" : "Final averages";
  return { title, header: ["Bowler", "Member number", "Division", "Pins", "Games", "Average", "Official"], rows };
}

export function rosterTable({ teams, substitutes }: Pick<Bylaws, "teams" | "substitutes">): SheetTable {
  const rows = [...teams, { name: "Substitutes", bowlers: substitutes }].flatMap(
    ({ name: team, bowlers }, index): Cell[][] =>
      bowlers.length === 0 && index < teams.length
        ? [[team]]
        : bowlers.map(({ name, average = null, division = null, number = null }) => [
            team,
            name,
            average,
            division,
            number,
          ]),
  );
  return withoutEmptyColumns({
    title: "Rosters",
    header: ["Team", "Bowler", "Average", "Division", "Member number"],
    rows,
  });
}
