import { limitError, ParlourError, type Problem } from "../../core/errors.ts";
import { FEW_GAMES } from "../analysis/doubts.ts";
import type { Chart } from "../chart/chart.ts";
import { chartOfGame } from "../chart/games.ts";
import { type Fraction, formatFraction, toNumber } from "../exact/fraction.ts";
import { at, sum } from "../lists.ts";
import { Names } from "../names.ts";
import { winRatesOf } from "../records/records.ts";
import { Game } from "../relation/game.ts";
import { quickSolve } from "../solver/quick-equilibrium.ts";
import { FLOATS, FRACTIONS } from "./arithmetic.ts";
import { type Decks, type LineupFormat, Series, subsets } from "./series.ts";

export type { LineupFormat };

/** The rules of a series. */
export interface LineupOptions {
  /** The default is `conquest`. */
  readonly format?: LineupFormat | undefined;
  /** How many of the other's decks each side bans, blind. */
  readonly bans?: number | undefined;
}

/** A first choice, and how often to make it: decks to ban, or with no bans the deck to start with. */
export interface LineupChoice {
  readonly decks: readonly string[];
  readonly share: number;
}

/** A series under best play by both sides. */
export interface Lineup {
  /** Our chance of winning it, from 0 to 1. */
  readonly winRate: number;
  /** The same as a fraction. Past four decks a side in Conquest, or six in Last Hero Standing, it is too long to find, and is missing. */
  readonly exactWinRate?: string;
  readonly ours: readonly LineupChoice[];
  readonly theirs: readonly LineupChoice[];
  /** Our chance after each of our first choices meets each of theirs. */
  readonly chances: readonly (readonly number[])[];
  readonly warnings: readonly Problem[];
}

/** The line-ups that can be made from a pool, against some opponents. */
export interface LineupPool extends LineupOptions {
  /** The default is every move of the chart. */
  readonly pool?: readonly string[] | undefined;
  /** The default is the size of the first opponent's line-up. */
  readonly size?: number | undefined;
  readonly opponents: readonly (readonly string[])[];
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** A line-up from a pool, with its mean chance of winning a series against the opponents. */
export interface RankedLineup {
  readonly decks: readonly string[];
  readonly winRate: number;
}

const MOST_DECKS = 7;
const MOST_EXACT_DECKS = { conquest: 4, "last-hero": 6 };
/** Line-ups times opponents. */
const MOST_SERIES = 20_000;

/** Solves a series between two line-ups exactly. With roles, ours are the chart's rows and theirs its columns. */
export function playLineups(
  subject: Chart | Game,
  ours: readonly string[],
  theirs: readonly string[],
  options: LineupOptions = {},
): Lineup {
  const { chart, rateOf, format, bans } = settingOf(subject, options);
  const [rows, columns] = [chart.moves, chart.columnMoves ?? chart.moves];
  const [own, other] = [lineupOf(ours, rows, bans), lineupOf(theirs, columns, bans)];
  const chances = new Series(FLOATS, format, (a, b) => toNumber(rateOf(a, b))).firstChoice(own, other, bans);
  const mixes = quickSolve(chances);
  const isExact = Math.max(own.length, other.length) <= MOST_EXACT_DECKS[format];
  const exact = isExact ? new Series(FRACTIONS, format, rateOf).value(own, other, bans) : undefined;
  const choices = (decks: Decks, names: readonly string[], shares: readonly number[]): LineupChoice[] =>
    subsets(decks, Math.max(1, bans)).map((some, place) => ({
      decks: some.map((deck) => at(names, deck)),
      share: Number(at(shares, place).toFixed(9)) + 0,
    }));
  return {
    winRate: exact ? toNumber(exact) : mixes.value,
    ...(exact && { exactWinRate: formatFraction(exact) }),
    ours: bans > 0 ? choices(other, columns, mixes.rows) : choices(own, rows, mixes.rows),
    theirs: bans > 0 ? choices(own, rows, mixes.columns) : choices(other, columns, mixes.columns),
    chances,
    warnings: [...chart.warnings, ...fewGamesAmong(chart, own, other)],
  };
}

/** A series is solved as if each rate were exact, so the pair with the fewest games is named if they are few. */
function fewGamesAmong({ moves, columnMoves = moves, games }: Chart, ours: Decks, theirs: Decks): Problem[] {
  const pairs = ours.flatMap((a) =>
    theirs.map((b) => ({
      names: [at(moves, a), at(columnMoves, b)],
      count: games?.[a]?.[b] ?? 0,
      isMirror: columnMoves === moves && a === b,
    })),
  );
  const few = pairs
    .filter(({ count, isMirror }) => count > 0 && count < FEW_GAMES && !isMirror)
    .sort((a, b) => a.count - b.count);
  if (!few[0]) return [];
  const message = `Each rate is taken at face value, but ${few.length} of these pairs have under ${FEW_GAMES} games. ${few[0].names.join(" against ")} has ${few[0].count}.`;
  return [{ code: "few-games", message, moves: few[0].names }];
}

/** Every line-up from a pool with its mean chance against the opponents, best first. */
export function bestLineups(subject: Chart | Game, options: LineupPool): RankedLineup[] {
  const { chart, rateOf, format, bans } = settingOf(subject, options);
  const opponents = options.opponents.map((names) => lineupOf(names, chart.columnMoves ?? chart.moves, bans));
  const pool = decksOf(options.pool ?? chart.moves, chart.moves);
  const { size = opponents[0]?.length ?? 0 } = options;
  if (opponents.length === 0 || !Number.isInteger(size) || size > pool.length) {
    throw new ParlourError(
      "bad-lineup",
      `A line-up of ${size} needs an opponent, and a pool of at least that many. This one has ${pool.length}.`,
    );
  }
  checkSize(size, bans);
  const count = pool
    .slice(0, size)
    .reduce((ways, _, place) => (ways * (pool.length - place)) / (place + 1), opponents.length);
  if (count > MOST_SERIES) throw limitError("The choice", MOST_SERIES, "line-ups times opponents");
  const series = new Series(FLOATS, format, (a, b) => toNumber(rateOf(a, b)));
  const ranked = subsets(pool, size).map((decks, place, all) => {
    options.onProgress?.(place / all.length);
    const winRate = sum(opponents.map((theirs) => series.value(decks, theirs, bans))) / opponents.length;
    return { decks: decks.map((deck) => at(chart.moves, deck)), winRate: Number(winRate.toFixed(12)) };
  });
  return ranked.sort((a, b) => b.winRate - a.winRate);
}

function settingOf(
  subject: Chart | Game,
  { format = "conquest", bans = 0 }: LineupOptions,
): { chart: Chart; format: LineupFormat; bans: number; rateOf: (ours: number, theirs: number) => Fraction } {
  if (format !== "conquest" && format !== "last-hero")
    throw new ParlourError("bad-option", 'A format is "conquest" or "last-hero".');
  if (!Number.isInteger(bans) || bans < 0)
    throw new ParlourError("bad-option", "The number of bans is a whole number from 0.");
  const chart = subject instanceof Game ? chartOfGame(subject) : subject;
  const rates = winRatesOf(chart);
  const rateOf = (ours: number, theirs: number): Fraction => {
    const rate = rates[ours]?.[theirs];
    if (rate) return rate;
    const moves = [at(chart.moves, ours), at(chart.columnMoves ?? chart.moves, theirs)];
    throw new ParlourError(
      "unknown-pair",
      `${moves.join(" against ")} is unknown, and the series could turn on it. Fill it in.`,
      { moves },
    );
  };
  return { chart, format, bans, rateOf };
}

function decksOf(names: readonly string[], moves: readonly string[]): Decks {
  const known = new Names(moves);
  const decks = names.map((name) => known.indexOf(name)).sort((a, b) => a - b);
  const twice = decks.find((deck, place) => deck === decks[place + 1]);
  if (twice === undefined) return decks;
  throw new ParlourError("bad-lineup", `${moves[twice]} is listed twice. A deck can be brought only once.`, {
    moves: [at(moves, twice)],
  });
}

function lineupOf(names: readonly string[], moves: readonly string[], bans: number): Decks {
  checkSize(names.length, bans);
  return decksOf(names, moves);
}

function checkSize(size: number, bans: number): void {
  if (size > MOST_DECKS) throw limitError("A line-up", MOST_DECKS, "decks");
  if (size <= bans)
    throw new ParlourError(
      "bad-lineup",
      `A line-up of ${size} has no deck left after ${bans} ${bans === 1 ? "ban" : "bans"}.`,
    );
}
