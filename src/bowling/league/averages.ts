// Averages and handicaps. All arithmetic is in whole numbers: in floating point, 70% of 90 falls just short of 63.
import { FRAMES } from "../scoring/rules.ts";
import { groupBy } from "../stats/totals.ts";
import type { Bylaws, Member } from "./bylaws.ts";
import type { LedgerEntry } from "./ledger.ts";

/** A number, and the arithmetic behind it. */
export interface Figure {
  readonly value: number;
  readonly working: string;
}

export interface Pinfall {
  readonly games: number;
  readonly pins: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A bowler's games in the order bowled, and the pins of those before each. */
interface BowlerGames {
  readonly games: readonly LedgerEntry[];
  readonly pinsBefore: readonly number[];
  /** The games' times, which a search reads far faster from one array. */
  readonly times: readonly number[];
}

export class Averages {
  private readonly bylaws: Bylaws;
  private readonly bowled = new Map<Member, BowlerGames>();

  constructor(bylaws: Bylaws, entries: readonly LedgerEntry[]) {
    this.bylaws = bylaws;
    for (const [member, games] of groupBy(entries, ({ member, pins, source }) =>
      pins === undefined || source.framesBowled ? undefined : member,
    )) {
      games.sort((a, b) => a.time - b.time || a.week - b.week);
      let total = 0;
      const pinsBefore = [0];
      for (const { pins = 0 } of games) {
        total += pins;
        pinsBefore.push(total);
      }
      this.bowled.set(member, { games, pinsBefore, times: games.map(({ time }) => time) });
    }
  }

  gamesOf(member: Member): readonly LedgerEntry[] {
    return this.bowled.get(member)?.games ?? [];
  }

  pinfallBefore(time: number, member: Member): Pinfall {
    const { times = [], pinsBefore = [] } = this.bowled.get(member) ?? {};
    const games = countBefore(time, times);
    const pins = pinsBefore[games] ?? 0;
    const { opening } = member;
    return { games: games + (opening?.games ?? 0), pins: pins + (opening?.pins ?? 0) };
  }

  /** The average that a bowler brings to the lanes at a time in the season. A newcomer who has not bowled has none. */
  at(time: number, member: Member): Figure | undefined {
    const { enteringGames, newcomer, dropLimit } = this.bylaws.averages;
    const before = this.pinfallBefore(time, member);
    const entering = member.average ?? newcomer;
    if (entering !== undefined && before.games < enteringGames) {
      const kind = member.average === undefined ? "a newcomer's average" : "the entering average";
      return {
        value: entering,
        working: `${entering} is ${kind}, used until ${enteringGames} games are bowled (${before.games} so far)`,
      };
    }
    if (before.games === 0) return this.firstNight(time, member);
    const average = averageOf(before);
    const floor = (member.average ?? 0) - (dropLimit ?? Number.POSITIVE_INFINITY);
    if (average.value >= floor) return average;
    return {
      value: floor,
      working: `${average.working}, held at the drop limit: ${member.average} − ${dropLimit} = ${floor}`,
    };
  }

  /** As `at`, without the cost of putting the arithmetic in words where the plain average holds. */
  valueAt(time: number, member: Member): number | undefined {
    const { enteringGames, dropLimit } = this.bylaws.averages;
    const { games, pins } = this.pinfallBefore(time, member);
    return games >= enteringGames && dropLimit === undefined ? Math.floor(pins / games) : this.at(time, member)?.value;
  }

  private firstNight(time: number, member: Member): Figure | undefined {
    const night = this.gamesOf(member).filter((entry) => entry.time === time);
    if (night.length === 0) return undefined;
    const { value, working } = averageOf({ games: night.length, pins: sum(night.map(({ pins = 0 }) => pins)) });
    return { value, working: `${working}, set on the first night` };
  }
}

/** By bisection, since every game of the season asks. */
function countBefore(time: number, times: readonly number[]): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((times[middle] ?? time) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function averageOf({ games, pins }: Pinfall): Figure {
  return truncated(`${pins} pins ÷ ${games} ${games === 1 ? "game" : "games"}`, pins, games);
}

/** The bylaws' percentage of the gap between a basis and an average. */
export function handicapOf(average: number, basis: number, handicap: NonNullable<Bylaws["handicap"]>): Figure {
  const { percent, max, negative, by } = handicap;
  const { value, working } = truncated(`${percent}% of (${basis} − ${average})`, percent * (basis - average), 100);
  if (value < 0 && (!negative || by === "difference"))
    return { value: 0, working: `${average} is above ${basis}, so 0` };
  return max !== undefined && value > max
    ? { value: max, working: `${working}, held at the most allowed, ${max}` }
    : { value, working };
}

/** By average. A season asks for the same few hundred again and again. */
const knownHandicaps = new WeakMap<object, Figure[]>();

/** Nothing where the league is scratch, or gives its handicap to whole teams. */
export function bowlerHandicap(average: number, { handicap }: Bylaws): Figure | undefined {
  if (handicap?.by !== "bowler") return undefined;
  const known = knownHandicaps.get(handicap) ?? [];
  if (known.length === 0) knownHandicaps.set(handicap, known);
  known[average] ??= handicapOf(average, handicap.basis, handicap);
  return known[average];
}

export function absentScore(average: number, { absent: { score, less = 0, lessPercent } }: Bylaws): Figure {
  if (score !== undefined) return { value: score, working: `${score}, the league's fixed score` };
  if (lessPercent !== undefined)
    return truncated(`${average} less ${lessPercent}%`, Math.max(0, average * (100 - lessPercent)), 100);
  const value = Math.max(0, average - less);
  return { value, working: `${average} − ${less} = ${value}` };
}

/** The frames bowled, and a tenth of the absent score for each frame missed. */
export function partGameScore(pins: number, frames: number, absent: number): Figure {
  const label = `${pins} in ${frames} frames + ${FRAMES - frames} × ${absent / FRAMES}`;
  return truncated(label, FRAMES * pins + (FRAMES - frames) * absent, FRAMES);
}

const DECIMALS = Array.from({ length: 100 }, (_, hundredths) => String(hundredths / 100).slice(1));

export function truncated(label: string, dividend: number, divisor: number): Figure {
  const value = (dividend - (dividend % divisor)) / divisor;
  const hundredths = Math.abs(Math.trunc((dividend * 100) / divisor)) % 100;
  const whole = dividend < 0 && value === 0 ? "-0" : value;
  // A season keeps very many of these, and `join` makes one flat string where a template makes a tree of its pieces.
  const steps =
    hundredths === 0 ? [label, " = ", value] : [label, " = ", whole, DECIMALS[hundredths], ", truncated to ", value];
  return { value, working: steps.join("") };
}
