import type { Absence, GameRecord, Scores } from "../game-record.ts";
import type { ScoreFile } from "../records/record.ts";
import { type Bylaws, type Lineup, VACANCY } from "./bylaws.ts";
import { Ledger } from "./ledger.ts";
import { orderOfNight } from "./lineup.ts";
import { Nights } from "./nights.ts";

/** Scores as a league counts them: each with its week, team and game, and names as the bylaws spell them. */
export function leagueRows(bylaws: Bylaws, scores: Scores): Omit<ScoreFile, "warnings"> {
  const { entries, problems, directory } = new Ledger(bylaws, scores);
  const games: GameRecord[] = [];
  const absences: Absence[] = [];
  for (const { week, team, member, replaces, game, pins, source } of entries) {
    const substituteFor = replaces?.name ?? source.substituteFor;
    const row = { week, date: source.date, team: team.name, bowler: member?.name, substituteFor, game };
    if (pins === undefined && directory.isBaker(source)) absences.push({ ...row, bowler: "Baker", reason: "absent" });
    else if (pins === undefined) absences.push({ ...row, reason: member ? "absent" : "vacant" });
    else {
      const { extra, framesBowled, marks } = source;
      const frameBowlers = member
        ? undefined
        : (source.frameBowlers ?? []).map((name) => name && directory.memberNamed(name).name);
      games.push({
        ...row,
        rules: bylaws.rules,
        total: pins,
        finished: !framesBowled,
        marks,
        extra,
        framesBowled,
        frameBowlers,
      });
    }
  }
  return { games, absences, problems };
}

/** The order in which each team stood in each week that it has scores. Kept as the bylaws' `lineups`, it holds however the rows are later ordered. */
export function leagueLineups(bylaws: Bylaws, scores: Scores): Lineup[] {
  const { entries, directory } = new Ledger(bylaws, scores);
  return new Nights(bylaws, entries, directory).bowled().map((night) => ({
    week: night.week,
    team: night.team.name,
    bowlers: orderOfNight(night).map((member) => member?.name ?? VACANCY),
  }));
}
