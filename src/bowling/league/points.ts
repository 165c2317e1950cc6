import { sum } from "./averages.ts";
import type { Bylaws, Member } from "./bylaws.ts";
import type { Slot } from "./lineup.ts";
import type { SideGame } from "./side.ts";

export interface Award {
  readonly won: number;
  readonly lost: number;
  /** Points that a team with no opponent failed to earn, and that nobody gets. */
  readonly unearned: number;
  readonly working: string;
  /** Whose points they are, if they are for one place in the lineup and somebody bowled in it. */
  readonly bowler?: Member | undefined;
}

/** One thing that points are given for: a game or the series, for the team or for one place in its lineup. */
interface Contest {
  readonly label: string;
  readonly points: number;
  readonly games: readonly number[];
  readonly place?: number | undefined;
}

const knownContests = new WeakMap<Bylaws, readonly Contest[]>();

export function awardsFor(own: readonly SideGame[], other: readonly SideGame[] | undefined, bylaws: Bylaws): Award[] {
  const contests = knownContests.get(bylaws) ?? contestsOf(bylaws);
  knownContests.set(bylaws, contests);
  const atStake = own.some(({ isBaker }) => isBaker) ? withoutBakerGames(contests, own) : contests;
  const awards = atStake.map((contest) => decide(contest, own, other, bylaws));
  const { pinsPerPoint } = bylaws.points;
  if (!pinsPerPoint) return awards;
  const pins = sum(own.map(({ scratch, handicap }) => scratch + handicap));
  const won = Math.max(0, Math.floor(pins / pinsPerPoint));
  return [
    ...awards,
    { won, lost: 0, unearned: 0, working: `Pins: ${pins} at a point for each ${pinsPerPoint} wins ${won}` },
  ];
}

function contestsOf({ games: count, lineup, points }: Bylaws): Contest[] {
  const games = Array.from({ length: count }, (_, game) => game);
  const contests = (prefix: string, forGame: number, forSeries: number, place?: number): Contest[] => [
    ...games.map((game) => ({ label: `${prefix} ${game + 1}`, points: forGame, games: [game], place })),
    { label: prefix.replace("Game", "Series").replace("game", "series"), points: forSeries, games, place },
  ];
  const places = Array.from({ length: lineup }, (_, place) =>
    contests(`Bowler ${place + 1}, game`, points.bowlerGame, points.bowlerSeries, place),
  );
  return [...contests("Game", points.game, points.series), ...places.flat()].filter((contest) => contest.points > 0);
}

/** Bowlers have no scores in a Baker game, and so no points. */
function withoutBakerGames(contests: readonly Contest[], own: readonly SideGame[]): Contest[] {
  return contests
    .map((contest) =>
      contest.place === undefined
        ? contest
        : { ...contest, games: contest.games.filter((game) => !own[game]?.isBaker) },
    )
    .filter(({ games }) => games.length > 0);
}

/** Where a place changed hands in a series, its points go to whoever bowled the most games there, or else the first. */
function bowlerIn(own: readonly SideGame[], { games, place }: Contest): Member | undefined {
  if (place === undefined) return undefined;
  const members = games.flatMap((game) => own[game]?.slots[place]?.entry?.member ?? []);
  const gamesOf = (member: Member): number => members.filter((other) => other === member).length;
  return members.toSorted((a, b) => gamesOf(b) - gamesOf(a))[0];
}

function decide(
  contest: Contest,
  own: readonly SideGame[],
  other: readonly SideGame[] | undefined,
  bylaws: Bylaws,
): Award {
  const { label, points } = contest;
  const award = (text: string, { won = 0, lost = 0, unearned = 0 }: Partial<Award>): Award => ({
    won,
    lost,
    unearned,
    working: `${label}: ${text}`,
    bowler: bowlerIn(own, contest),
  });
  const [ours, theirs] = [own, other ?? []].map((side) =>
    side.filter((game, index) => contest.games.includes(index) && !game.forfeited),
  );
  if (!other && bylaws.bye === "none") return award("no points on a bye", {});
  if (!ours?.length) return award(`forfeited, loses ${points}`, { lost: points });

  const isBarred = (games: readonly SideGame[]): boolean =>
    contest.place !== undefined &&
    bylaws.points.absenteesWin === false &&
    slotsOf(games, contest).every(({ status }) => status !== "bowled");
  if (isBarred(ours)) return award(`not there to bowl, loses ${points}`, { lost: points });

  if (theirs?.length && !isBarred(theirs)) {
    const [pins, against] = [pinsOf(ours, contest), pinsOf(theirs, contest)];
    if (pins > against) return award(`${pins} beats ${against}, wins ${points}`, { won: points });
    if (pins < against) return award(`${pins} is behind ${against}, loses ${points}`, { lost: points });
    return award(`${pins} ties ${against}, shares ${points}`, { won: points / 2, lost: points / 2 });
  }
  if (bylaws.bye === "win") return award(`unopposed, wins ${points}`, { won: points });

  const expected = own.filter((_, index) => contest.games.includes(index)).flatMap((game) => averagesIn(game, contest));
  const averages = sum(expected);
  const needed = averages - expected.length * bylaws.earnWithin;
  const scratch = sum(
    contest.place === undefined
      ? ours.map((game) => game.scratch)
      : slotsOf(ours, contest).map(({ score }) => score.value),
  );
  const target = `${needed} (averages ${averages} − ${expected.length} × ${bylaws.earnWithin})`;
  if (scratch >= needed) return award(`scratch ${scratch} reaches ${target}, earns ${points}`, { won: points });
  return award(`scratch ${scratch} misses ${target}, ${points} unearned`, { unearned: points });
}

/** One for each score that the game has, so for a Baker game the mean of the lineup's. */
function averagesIn(game: SideGame, contest: Contest): number[] {
  const averages = slotsOf([game], contest).map(({ average }) => average.value);
  return game.isBaker ? [Math.floor(sum(averages) / averages.length)] : averages;
}

function slotsOf(games: readonly SideGame[], { place }: Contest): Slot[] {
  return games.flatMap(({ slots }) => (place === undefined ? slots : slots.slice(place, place + 1)));
}

function pinsOf(games: readonly SideGame[], contest: Contest): number {
  if (contest.place === undefined) return sum(games.map(({ scratch, handicap }) => scratch + handicap));
  return sum(slotsOf(games, contest).map(({ score, handicap }) => score.value + (handicap?.value ?? 0)));
}
