// A season as the bylaws and scores that the engine, and so the command, works from.
import {
  type Absence,
  type Bylaws,
  type GameRecord,
  type LeagueReport,
  leagueRoster,
  type Problem,
  scoreLeague,
} from "../../../../bowling/index.ts";
import { withRoster } from "./lines.ts";
import { renamed } from "./names.ts";
import { BAKER, type Id, isVacancy, nameOf, type Recap, type Season } from "./season.ts";

export interface LeagueScores {
  readonly games: readonly GameRecord[];
  readonly absences: readonly Absence[];
}

export function bylawsOf(season: Season): Bylaws {
  const { bylaws, pairings, recaps } = season;
  const given = bylaws.schedule.filter(({ week }) => !pairings.some((kept) => kept.week === week));
  const rosters = new Map(
    [...new Set(recaps.map(({ week }) => week))].map((week) => [week, leagueRoster(bylaws, week)]),
  );
  const lineups = recaps.map(({ week, team, lines }) => {
    const roster = rosters.get(week)?.get(team) ?? [];
    return {
      week,
      team,
      bowlers: withRoster(
        lines,
        roster.map(({ name }) => name),
      ).flatMap(({ bowler }) => (bowler === BAKER ? [] : bowler)),
    };
  });
  const name = (id: Id): string => nameOf(season, id);
  const schedule = [...pairings, ...given].sort((a, b) => a.week - b.week);
  return renamed(
    { ...bylaws, schedule, lineups: lineups.length > 0 ? lineups : undefined },
    { team: name, bowler: name },
  );
}

/** Each row's `line` is its recap's number, by which `recapOf` traces a problem back. */
export function scoresOf(season: Season): LeagueScores {
  const games: GameRecord[] = [];
  const absences: Absence[] = [];
  for (const [index, recap] of season.recaps.entries()) {
    for (const line of recap.lines) {
      for (const [game, cell] of line.games.entries()) {
        if (!cell || cell.kind === "pacer") continue;
        const isBaker = line.bowler === BAKER;
        const replaced = cell.substituteFor ?? line.substituteFor;
        const row = {
          week: recap.week,
          date: cell.date ?? recap.date,
          team: nameOf(season, recap.team),
          bowler: isVacancy(line.bowler) || isBaker ? undefined : nameOf(season, line.bowler),
          substituteFor: replaced && nameOf(season, replaced),
          game: game + 1,
          line: index + 1,
          frameBowlers: isBaker ? (cell.order ?? []).map((id) => season.names[id] ?? "") : undefined,
        };
        const { pins: total, marks, frames: framesBowled } = cell;
        const extra = cell.kind === "extra" || undefined;
        if (cell.absent) absences.push({ ...row, reason: isVacancy(line.bowler) ? "vacant" : "absent" });
        else if (total === undefined) absences.push({ ...row, reason: "unreadable" });
        else
          games.push({
            ...row,
            rules: season.bylaws.rules,
            total,
            finished: !framesBowled,
            marks,
            framesBowled,
            extra,
          });
      }
    }
  }
  return { games, absences };
}

export function reportOf(season: Season, week?: number): LeagueReport {
  return scoreLeague(bylawsOf(season), scoresOf(season), { week });
}

export function recapOf({ recaps }: Season, { line = 0 }: Problem): Recap | undefined {
  return recaps[line - 1];
}

/** Games that hold text which is no score, and no earlier score to count meanwhile. */
export function unreadScores(season: Season): Problem[] {
  return scoresOf(season)
    .absences.filter(({ reason }) => reason === "unreadable")
    .map(({ bowler, game, week, line }) => ({
      code: "bad-score",
      message: `Game ${game} of ${bowler ?? "the Baker games"} in week ${week} is not a score, so the match waits. Correct it or clear it.`,
      line,
    }));
}
