// Version 1 of a stored league: the text of its bylaws, and rows that know their bowlers by name.
import { readBylaws } from "../../../bowling/index.ts";
import { soundAbsences, soundGames } from "../stored-records.ts";
import type { League } from "./document.ts";
import { seasonOf, withScores } from "./season/import.ts";
import type { LeagueScores } from "./season/report.ts";

export interface OldLeague extends LeagueScores {
  readonly bylaws: string;
}

export function soundOldLeague(data: unknown): OldLeague {
  const { bylaws, games, absences } = data as OldLeague;
  if (typeof bylaws !== "string") throw new TypeError("The stored league has no bylaws.");
  return { bylaws, games: soundGames(games), absences: soundAbsences(absences) };
}

/** Version 1 could hold scores that fit none of its teams. Where it does, all its rows are kept too, to be downloaded. */
export async function upgraded(old: OldLeague): Promise<League> {
  const bylaws = await readBylaws(new TextEncoder().encode(old.bylaws));
  const { season, problems } = withScores(seasonOf(bylaws), old);
  return problems.length > 0 ? { season, oldScores: { games: old.games, absences: old.absences } } : { season };
}
