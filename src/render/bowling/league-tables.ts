// The standings sheet as plain tables, which text, CSV, the printable page and the app all show.
import type {
  BowlerStanding,
  LeagueReport,
  MatchResult,
  Pairing,
  ScheduledWeek,
  TeamStanding,
  WeekResult,
} from "../../bowling/index.ts";
import { formatCsv } from "../../core/csv.ts";

export type Cell = string | number | null;

export interface SheetTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export function leagueTitle({ name, week, weeks }: LeagueReport): string {
  const date = weeks.at(-1)?.date;
  return week === 0 ? `${name}: before week 1` : `${name}: after week ${week}${date ? `, ${date}` : ""}`;
}

export function leagueTables(report: LeagueReport): SheetTable[] {
  const { standings, otherStandings, weeks, next, bowlers, week } = report;
  const partStart = (otherStandings.at(-2)?.to ?? 0) + 1;
  return [
    standingsTable(otherStandings.length > 0 ? `Standings, weeks ${partStart} to ${week}` : "Standings", standings),
    ...otherStandings.map((other) => standingsTable(`Standings, weeks ${other.from} to ${other.to}`, other.standings)),
    ...weeks.slice(-1).map(resultsTable),
    waitingTable(weeks.slice(0, -1)),
    ...(next ? [lanesTable(next)] : []),
    bowlersTable(bowlers),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map(withoutEmptyColumns);
}

/** The tables one under another, each with its title, as a spreadsheet would lay out the sheet. */
export function sheetCsv(title: string, tables: readonly SheetTable[]): string {
  return formatCsv([[title], ...tables.flatMap((table) => [[], [table.title], table.header, ...table.rows])]);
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
      ...[team.scratchPins, hasHandicap ? team.handicapPins : null, team.highGame, team.highSeries],
    ]),
  };
}

export function resultsTable({ week, positionRound, matches }: WeekResult): SheetTable {
  const games = Math.max(0, ...matches.flatMap(({ results }) => results.map((result) => result.games.length)));
  const numbers = Array.from({ length: games }, (_, game) => game);
  const rowsOf = (match: MatchResult): Cell[][] =>
    match.teams.map((team, side) => {
      const result = match.results[side];
      const totals = numbers.map((game) => result?.games[game]?.total ?? null);
      const forfeit = result?.games.some(({ forfeited }) => forfeited) && "forfeit";
      const note = match.status === "played" ? forfeit || (match.teams.length === 1 ? "bye" : null) : statusOf(match);
      return [side === 0 ? lanesOf(match) : null, team, ...totals, result?.total ?? null, result?.won ?? null, note];
    });
  return {
    title: `Week ${week} results${positionRound ? " (position round)" : ""}`,
    header: ["Lanes", "Team", ...numbers.map((game) => `Game ${game + 1}`), "Total", "Points", "Note"],
    rows: matches.flatMap(rowsOf),
  };
}

function waitingTable(weeks: readonly WeekResult[]): SheetTable {
  const rows = weeks.flatMap(({ week, matches }) =>
    matches.filter(({ status }) => status !== "played").map((match) => [week, matchName(match), statusOf(match)]),
  );
  return { title: "Still to be decided", header: ["Week", "Match", "Note"], rows };
}

function lanesTable({ week, date, positionRound, matches }: ScheduledWeek): SheetTable {
  const title = `Next: week ${week}${date ? `, ${date}` : ""}${positionRound ? " (position round)" : ""}`;
  return { title, header: ["Lanes", "Match"], rows: matches.map((match) => [lanesOf(match), matchName(match)]) };
}

function bowlersTable(bowlers: readonly BowlerStanding[]): SheetTable {
  const differs = bowlers.some(({ average, nextAverage }) => average !== nextAverage);
  return {
    title: "Averages and handicaps",
    header: ["Team", "Bowler", "Average", "Bowls on", "Handicap", "Games", "Pins", "High game", "High series"],
    rows: bowlers.map((bowler) => [
      ...[bowler.team ?? "Substitute", bowler.name, bowler.average, differs ? bowler.nextAverage : null],
      ...[bowler.handicap, bowler.games, bowler.pins, bowler.highGame, bowler.highSeries],
    ]),
  };
}

export function scheduleTable(weeks: readonly ScheduledWeek[]): SheetTable {
  const widest = weeks.map(({ matches }) => matches).sort((a, b) => b.length - a.length)[0] ?? [];
  const cellsOf = ({ matches }: ScheduledWeek): Cell[] =>
    matches.length === 0 ? ["position round"] : matches.map(matchName);
  return withoutEmptyColumns({
    title: "Schedule",
    header: ["Week", "Date", ...widest.map((match) => `Lanes ${lanesOf(match)}`)],
    rows: weeks.map((week) => [week.week, week.date, ...cellsOf(week)]),
  });
}

export function lanesOf({ lanes }: Pairing): string {
  return lanes.join("–");
}

export function matchName({ teams }: Pairing): string {
  return teams.length === 1 ? `${teams[0]} (bye)` : teams.join(" v ");
}

function statusOf({ status }: MatchResult): string {
  return status === "held" ? "held for a problem" : status;
}

function withoutEmptyColumns({ title, header, rows }: SheetTable): SheetTable {
  const kept = [...header.keys()].filter((column) => rows.some((row) => (row[column] ?? null) !== null));
  return {
    title,
    header: kept.map((column) => header[column] ?? ""),
    rows: rows.map((row) => kept.map((column) => row[column] ?? null)),
  };
}

export function holdsFigures({ rows }: SheetTable, column: number): boolean {
  return rows.every((row) => typeof row[column] !== "string" || /^\d+\.\d$/.test(row[column]));
}
