import type { AwardName, BowlerStanding, Honour, LeagueReport } from "../../bowling/index.ts";
import type { SheetTable } from "./sheet-table.ts";

export const AWARD_TITLES: Readonly<Record<AwardName, string>> = {
  "team-scratch-series": "Team scratch series",
  "team-scratch-game": "Team scratch game",
  "team-handicap-series": "Team handicap series",
  "team-handicap-game": "Team handicap game",
  "scratch-series": "Scratch series",
  "scratch-game": "Scratch game",
  "handicap-series": "Handicap series",
  "handicap-game": "Handicap game",
  "high-average": "High average",
  "most-improved": "Most improved",
};

export const HONOUR_TITLES: Readonly<Record<Honour["kind"], string>> = {
  "perfect-game": "Perfect game",
  "eleven-in-a-row": "Eleven in a row",
  "900-series": "900 series",
  "800-series": "800 series",
  "game-over-average": "Game over average",
  "series-over-average": "Series over average",
  triplicate: "Triplicate",
  "all-spare": "All-spare game",
  "dutch-200": "Dutch 200",
};

/** A table for each division of the teams, and then of the bowlers. */
export function leaderTables({ leaders: lists }: LeagueReport): SheetTable[] {
  const tables = new Map<string, SheetTable>();
  for (const { award, division, leaders } of lists) {
    const isTeams = award.startsWith("team-");
    const title = `${isTeams ? "Team leaders" : "Leaders"}${division === null ? "" : `: ${division}`}`;
    const label = AWARD_TITLES[award].replace(/^Team (.)/, (_, first: string) => first.toUpperCase());
    const text = (score: number): string | number =>
      award === "most-improved" || award === "high-average" ? score.toFixed(3) : score;
    const rows = leaders.map(({ place, name, score, week }) => [label, place, name, text(score), week]);
    const header = ["Award", "Place", isTeams ? "Team" : "Bowler", "Score", "Week"];
    tables.set(title, { title, header, rows: [...(tables.get(title)?.rows ?? []), ...rows] });
  }
  return [...tables.values()];
}

export function honoursTable(honours: readonly Honour[]): SheetTable {
  const rows = honours.map(({ week, name, kind, score }) => [week, name, HONOUR_TITLES[kind], score]);
  return { title: "Honour scores", header: ["Week", "Bowler", "Honour", "Score"], rows };
}

export function pointsTable(bowlers: readonly BowlerStanding[]): SheetTable {
  const ranked = bowlers
    .flatMap(({ name, team, points }) => (points ? { name, team, ...points } : []))
    .sort((a, b) => b.won - a.won || a.lost - b.lost);
  const rows = ranked.map(({ name, team, won, lost }) => [
    ranked.findIndex((other) => other.won === won) + 1,
    name,
    team ?? "Substitute",
    won,
    lost,
  ]);
  return { title: "Bowlers' points", header: ["Place", "Bowler", "Team", "Won", "Lost"], rows };
}
