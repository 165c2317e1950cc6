import type { BowlerResult, MatchResult, Pairing, ScheduledWeek, WeekResult } from "../../bowling/index.ts";
import { type Cell, type SheetTable, withoutEmptyColumns } from "./sheet-table.ts";

export function resultsTable(night: WeekResult): SheetTable {
  const { week, matches } = night;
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
    title: `Week ${week} results${noteOf(night)}`,
    header: ["Lanes", "Team", ...numbers.map((game) => `Game ${game + 1}`), "Total", "Points", "Note"],
    rows: matches.flatMap(rowsOf),
  };
}

/** Who bowled what, so that every absent and vacancy score is in plain sight. */
export function scoresTable({ week, matches }: WeekResult): SheetTable {
  const results = matches.flatMap((match) => match.results);
  const numbers = Array.from({ length: Math.max(0, ...results.map(({ games }) => games.length)) }, (_, game) => game);
  const noteOn = ({ games, substitute }: BowlerResult): Cell => {
    const missed = numbers.filter((game) => games[game]?.status === "absent").map((game) => game + 1);
    const part = games.findIndex((game) => game?.framesBowled);
    if (part >= 0) return `${games[part]?.framesBowled} frames of game ${part + 1}`;
    if (missed.length === 0) return substitute ? "substitute" : null;
    return missed.length === games.filter(Boolean).length ? "absent" : `absent in game ${missed.join(" and ")}`;
  };
  return {
    title: `Week ${week} scores`,
    header: ["Team", "Bowler", "Average", "Handicap", ...numbers.map((game) => `Game ${game + 1}`), "Series", "Note"],
    rows: results.flatMap(({ team, bowlers, games }) => [
      ...bowlers.map((bowler) => [
        team,
        bowler.name,
        bowler.average,
        bowler.handicap,
        ...bowler.games.map((game) => game?.pins ?? null),
        bowler.series,
        noteOn(bowler),
      ]),
      ...(games.some(({ baker }) => baker)
        ? [[team, "Baker", null, null, ...games.map(({ baker, scratch }) => (baker ? scratch : null)), null, null]]
        : []),
    ]),
  };
}

export function waitingTable(weeks: readonly WeekResult[]): SheetTable {
  const rows = weeks.flatMap(({ week, matches }) =>
    matches.filter(({ status }) => status !== "played").map((match) => [week, matchName(match), statusOf(match)]),
  );
  return { title: "Still to be decided", header: ["Week", "Match", "Note"], rows };
}

export function lanesTable(night: ScheduledWeek): SheetTable {
  const { week, date, matches } = night;
  const title = `Next: week ${week}${date ? `, ${date}` : ""}${noteOf(night)}`;
  return { title, header: ["Lanes", "Match"], rows: matches.map((match) => [lanesOf(match), matchName(match)]) };
}

export function scheduleTable(weeks: readonly ScheduledWeek[]): SheetTable {
  const widest = weeks.map(({ matches }) => matches).sort((a, b) => b.length - a.length)[0] ?? [];
  const cellsOf = ({ matches, rollOff }: ScheduledWeek): Cell[] =>
    matches.length === 0 ? [rollOff ? "roll-off" : "position round"] : matches.map(matchName);
  return withoutEmptyColumns({
    title: "Schedule",
    header: ["Week", "Date", ...widest.map((match) => `Lanes ${lanesOf(match)}`)],
    rows: weeks.map((week) => [week.week, week.date, ...cellsOf(week)]),
  });
}

export function lanesOf({ lanes }: Pairing): string {
  return lanes.join("–");
}

function noteOf({ positionRound, rollOff }: ScheduledWeek): string {
  return rollOff ? " (roll-off)" : positionRound ? " (position round)" : "";
}

function matchName({ teams }: Pairing): string {
  return teams.length === 1 ? `${teams[0]} (bye)` : teams.join(" v ");
}

function statusOf({ status }: MatchResult): string {
  return status === "held" ? "held for a problem" : status;
}
