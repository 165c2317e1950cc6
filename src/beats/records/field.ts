import { ParlourError, type Problem } from "../../core/errors.ts";

import { amountOf } from "../amounts.ts";
import type { Chart } from "../chart/chart.ts";
import { tooManyMoves } from "../chart/rare.ts";
import { toNumber } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { at, indexOfLargest, indices, sum } from "../lists.ts";
import { Names } from "../names.ts";
import type { Game } from "../relation/game.ts";
import { beliefsAbout } from "./beliefs.ts";
import { drawFields, type Known } from "./field-draws.ts";
import { checkPrior } from "./rate.ts";
import { type Records, recordsOf } from "./records.ts";

/** How one move fares against a field. */
export interface MoveInField {
  readonly name: string;
  /** Its own share of the field, from 0 to 1. */
  readonly share: number;
  /** From 0 to 1, with a mirror match at a half. */
  readonly winRate: number;
  /** Null where the chart does not say how many games it rests on. */
  readonly standardError: number | null;
  /** The share of the field that it has a result against. The rest comes from the ratings. */
  readonly covered: number;
  /** The chance that it is truly the best choice. Null without sample sizes. */
  readonly chanceBest: number | null;
}

/** Each move's prospects against a field. */
export interface FieldResult {
  readonly verdict: string;
  /** In the order of the records. */
  readonly moves: readonly MoveInField[];
  readonly warnings: readonly Problem[];
}

/** Settings for `playField`. */
export interface FieldOptions {
  /** A weight for each move that is in the field. The default is how often each was played, or else equal weights. */
  readonly field?: Readonly<Record<string, number | string>> | undefined;
  /** As for `analyze`. */
  readonly prior?: number | undefined;
  readonly seed?: number | undefined;
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** How each move would fare against opponents drawn from a field, and how sure that is. */
export function playField(subject: Records | Chart | Game, options: FieldOptions = {}): FieldResult {
  checkPrior(options.prior ?? 0);
  const records = recordsOf(subject);
  const { moves, pairs } = records;
  if (moves.length > LIMITS.ratedTogether) throw tooManyMoves("The field", LIMITS.ratedTogether);
  const shares = sharesOf(records, options.field);
  const results = moves.map((_, move) => new Map<number, Known>([[move, [0.5, 0]]]));
  for (const [pair, games] of pairs.games.entries()) {
    const [a, b, winRate] = [at(pairs.first, pair), at(pairs.second, pair), at(pairs.winRate, pair)];
    if (shares[b]) at(results, a).set(b, [winRate, games]);
    if (shares[a]) at(results, b).set(a, [1 - winRate, games]);
  }
  const beliefs = beliefsAbout(records, options.prior);
  const opponents = indices(moves.length).filter((move) => shares[move]);
  const drawn = pairs.games.some(Boolean) ? drawFields(results, shares, beliefs, options) : undefined;
  const played = moves.map((name, move): MoveInField => {
    let [winRate, variance, covered] = [0, 0, 0];
    for (const opponent of opponents) {
      const [share, known] = [at(shares, opponent), at(results, move).get(opponent)];
      winRate += share * (known?.[0] ?? beliefs.predicted(move, opponent));
      if (known) [covered, variance] = [covered + share, variance + share ** 2 * varianceOf(known)];
    }
    const standardError = drawn ? Math.sqrt(variance + at(drawn.unplayedVariances, move)) : null;
    return {
      name,
      share: at(shares, move),
      winRate: tidy(winRate),
      standardError,
      covered: tidy(covered),
      chanceBest: drawn?.chancesBest[move] ?? null,
    };
  });
  const gaps = played.filter(({ covered }) => covered < 1).length;
  const message = `${gaps} of ${moves.length} moves have not met all of the field. Those pairs ${options.prior === undefined ? "come from the ratings" : "are taken as even"}.`;
  return {
    verdict: verdictOf(played),
    moves: played,
    warnings: [...records.warnings, ...(gaps > 0 ? [{ code: "unknown-pair", message }] : [])],
  };
}

function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** A clean sweep is no proof that the rate is 0 or 1, so it counts as if one game more had gone each way. */
function varianceOf([winRate, games]: Known): number {
  const rate = winRate > 0 && winRate < 1 ? winRate : 1 / (games + 2);
  return games > 0 ? (rate * (1 - rate)) / games : 0;
}

function sharesOf({ moves, appearances }: Records, field: FieldOptions["field"]): number[] {
  const names = new Names(moves, LIMITS.competitors);
  const weights = field ? moves.map(() => 0) : appearances.some(Boolean) ? [...appearances] : moves.map(() => 1);
  for (const [name, weight] of Object.entries(field ?? {})) {
    (weights[names.indexOf(name)] as number) += toNumber(amountOf(weight, `The weight of ${name}`).value);
  }
  const total = sum(weights);
  if (!(total > 0)) throw new ParlourError("bad-option", "The field needs a weight above 0 for some move.");
  return weights.map((weight) => weight / total);
}

function verdictOf(moves: readonly MoveInField[]): string {
  const best = at(moves, indexOfLargest(moves.map(({ winRate }) => winRate)));
  const percent = (part: number): string => `${Number((100 * part).toFixed(1))}%`;
  const equals = moves.filter(({ winRate }) => winRate === best.winRate).length;
  const opening = `${best.name} ${equals > 1 ? "is one of the best choices" : "does best"} against this field, winning ${percent(best.winRate)}`;
  if (best.chanceBest === null || best.chanceBest >= 0.95) return `${opening}.`;
  return `${opening}, but the games are too few to be sure: its chance of truly being the best is ${best.chanceBest < 0.02 ? "under 2" : Math.round(100 * best.chanceBest)}%.`;
}
