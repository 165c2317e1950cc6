// Each team's and each bowler's best figure for an award. Roll-offs count only through averages.
import { sum } from "../averages.ts";
import type { BowlerNight, BowlerSeason } from "../bowler-season.ts";
import { type Bylaws, isRollOff, ownGames } from "../bylaws.ts";
import type { Leader } from "../results.ts";
import type { WeeklyResult } from "../standings.ts";
import type { AwardName } from "./rules.ts";

export interface Candidate extends Omit<Leader, "place"> {
  readonly division: string | null;
  /** The score before it is cut, to rank by. */
  readonly exact: number;
  /** Why the candidate cannot lead. */
  readonly bar?: string | undefined;
}

type Best = Pick<Candidate, "score" | "week" | "working"> & { readonly exact?: number };

/** A night's best game, or its series. */
interface Score {
  readonly week: number;
  readonly scratch: number;
  readonly handicap: number;
}

/** The games that the league has bowled by `week`. */
function gamesBy(week: number, bylaws: Bylaws): number {
  return ownGames(bylaws) * (week - new Set(bylaws.rollOffs?.filter((night) => night <= week)).size);
}

/** In mid-season a bowler needs the same share of the games so far as of all the games at the end. */
function gamesNeeded(week: number, bylaws: Bylaws): number {
  const { minGames, minPercent } = bylaws.awards ?? {};
  const [share, outOf] =
    minGames !== undefined
      ? [minGames, gamesBy(bylaws.weeks, bylaws)]
      : minPercent !== undefined
        ? [minPercent, 100]
        : [2, 3];
  return Math.ceil((gamesBy(week, bylaws) * share) / Math.max(1, outOf));
}

export function bowlerCandidates(
  award: AwardName,
  bowlers: readonly BowlerSeason[],
  week: number,
  bylaws: Bylaws,
): Candidate[] {
  const needed = gamesNeeded(week, bylaws);
  return bowlers.flatMap((bowler) => {
    const { name, team, games, division = null } = bowler.standing;
    const best = games > 0 ? bestOf(award, bowler, bylaws) : undefined;
    const isBarred = team === null && bylaws.awards?.substitutes === false;
    const bar = isBarred ? "a substitute" : games < needed ? `${games} games bowled, and ${needed} needed` : undefined;
    return best ? { name, division, bar, exact: best.score, ...best } : [];
  });
}

function bestOf(award: AwardName, bowler: BowlerSeason, bylaws: Bylaws): Best | undefined {
  const { member, nights, standing } = bowler;
  if (award === "high-average") return fraction(`${standing.pins} ÷ ${standing.games}`, standing.pins, standing.games);
  if (award === "most-improved") return gainOf(bowler, bylaws);
  const [isSeries, withHandicap] = [award.endsWith("series"), award.startsWith("handicap")];
  if ((withHandicap && bylaws.handicap?.by !== "bowler") || (isSeries && ownGames(bylaws) < 2)) return undefined;
  const scoreOf = ({ week, games, series, handicap = 0 }: BowlerNight): Score => ({
    week,
    scratch: isSeries ? (series ?? 0) : Math.max(...games),
    handicap: isSeries ? games.length * handicap : handicap,
  });
  const best = highestOf(nights.filter(({ week }) => !isRollOff(week, bylaws)).map(scoreOf), withHandicap);
  const carried = (!withHandicap && member.opening?.[isSeries ? "highSeries" : "highGame"]) || 0;
  return carried > (best?.score ?? 0)
    ? { score: carried, week: null, working: `${carried} in the opening totals` }
    : best;
}

/** The average, with its fraction, less the entering average. A newcomer's start is the first 21 games, or in a short season 12. */
function gainOf({ member, nights, standing: { games, pins } }: BowlerSeason, bylaws: Bylaws): Best | undefined {
  const opening = member.opening ?? { games: 0, pins: 0 };
  const count = Math.max(opening.games, gamesBy(bylaws.weeks, bylaws) <= 30 ? 12 : 21);
  const firstPins = (): number =>
    opening.pins + sum(nights.flatMap((night) => night.games).slice(0, count - opening.games));
  const start = member.average ?? (games > count ? Math.floor(firstPins() / count) : undefined);
  if (start === undefined || pins <= start * games) return undefined;
  const source = member.average === undefined ? `the first ${count} games` : "the entering average";
  return fraction(`${pins} ÷ ${games} − ${start} (${source})`, pins - start * games, games);
}

function fraction(label: string, dividend: number, divisor: number): Best {
  const score = Math.floor((1000 * dividend) / divisor) / 1000;
  return { score, exact: dividend / divisor, week: null, working: `${label} = ${score}` };
}

export function teamCandidates(
  award: AwardName,
  byTeam: ReadonlyMap<string, readonly WeeklyResult[]>,
  bylaws: Bylaws,
): Candidate[] {
  const [isSeries, withHandicap] = [award.endsWith("series"), award.includes("handicap")];
  if ((withHandicap && !bylaws.handicap) || (isSeries && bylaws.games < 2)) return [];
  const scoreOf = ({ week, games, scratch, total }: WeeklyResult): Score => {
    if (isSeries) return { week, scratch, handicap: total - scratch };
    const key = withHandicap ? "total" : "scratch";
    const best = games.reduce((high, game) => (game[key] > high[key] ? game : high), {
      scratch: 0,
      handicap: 0,
      total: 0,
    });
    return { week, scratch: best.scratch, handicap: best.handicap };
  };
  return bylaws.teams.flatMap(({ name, division = null }) => {
    const best = highestOf((byTeam.get(name) ?? []).map(scoreOf), withHandicap);
    return best ? { name, division, exact: best.score, ...best } : [];
  });
}

/** The earliest of the highest. */
function highestOf(scores: readonly Score[], withHandicap: boolean): Best | undefined {
  const totalOf = ({ scratch, handicap }: Score): number => scratch + (withHandicap ? handicap : 0);
  let best: Score | undefined;
  for (const score of scores) if (score.scratch > 0 && (!best || totalOf(score) > totalOf(best))) best = score;
  if (!best) return undefined;
  const added = withHandicap ? ` + handicap ${best.handicap} = ${totalOf(best)}` : "";
  return { score: totalOf(best), week: best.week, working: `${best.scratch}${added} in week ${best.week}` };
}
