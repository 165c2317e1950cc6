// Between the two forms of a relation: a list of rules, and a chart.
import { ParlourError, type Remedy } from "../../core/errors.ts";
import { fromNumber } from "../exact/decimal.ts";
import { type Fraction, negate, subtract, toNumber, ZERO } from "../exact/fraction.ts";
import { at, eachPair } from "../lists.ts";
import { Game } from "../relation/game.ts";
import type { Rule } from "../relation/rule.ts";
import { type Chart, PLAIN_GRID, totalOf, withCells } from "./chart.ts";
import { simulate } from "./simulate.ts";

/** Each move's expected wins less losses against each other. What the rules do not settle is simulated. */
export function chartOfGame(game: Game, { seed = 0 }: { readonly seed?: number | undefined } = {}): Chart {
  const { moves } = game;
  let trial = game.rules.some(({ needsHistory }) => needsHistory) ? simulate(game, seed) : undefined;
  const marginOf = (a: string, b: string): Fraction => {
    const [wins, losses] = [game.chance(a, b), game.chance(b, a)];
    if (wins !== undefined && losses !== undefined) return subtract(fromNumber(wins), fromNumber(losses));
    trial ??= simulate(game, seed);
    return trial.marginOf(a, b);
  };
  const payoffs = moves.map(() => moves.map(() => ZERO));
  for (const [a, b] of eachPair(moves.length)) {
    const margin = marginOf(at(moves, a), at(moves, b));
    at(payoffs, a)[b] = margin;
    at(payoffs, b)[a] = negate(margin);
  }
  const chart = withCells({ moves, scale: "signed", payoffs, layout: PLAIN_GRID, warnings: [] });
  if (!trial) return chart;
  const { matches, throws } = trial;
  const cause = "These rules have no single matrix, because a result can rest on history or on an unstated chance.";
  const message = `${cause} The figures are estimates from ${matches} simulated matches of ${throws} random throws.`;
  return { ...chart, simulation: { matches, throws, seed }, warnings: [{ code: "simulated", message }] };
}

/** A game in which each round is won by chance, at the chart's rates. The widest signed margin always wins. */
export function gameOfChart(chart: Chart): Game {
  if (chart.columnMoves) {
    throw new ParlourError(
      "has-roles",
      "A chart with roles can be analysed, but not played: both sides need the same moves.",
    );
  }
  const margins = knownPayoffs(chart).map((row) => row.map(toNumber));
  const widest = Math.max(...margins.map((row) => Math.max(...row))) || 1;
  const isRate = totalOf(chart.scale) !== undefined;
  const places = new Map(chart.moves.map((move, place) => [move, place]));
  const chance = (a: string, b: string): number => {
    const margin = margins[places.get(a) ?? -1]?.[places.get(b) ?? -1];
    if (margin === undefined || a === b) return 0;
    return isRate ? Number((0.5 + margin).toPrecision(12)) : Math.max(0, margin / widest);
  };
  const rule: Rule = {
    chance,
    beats(a, b): boolean {
      const odds = chance(a.move, b.move);
      if (odds === 0 || odds === 1) return odds === 1;
      // One random number decides the round: a low one wins for the first side and a high one for the second, so never both.
      const shared = (a.draw + b.draw) % 1;
      return a.move < b.move ? shared < odds : shared >= 1 - odds;
    },
  };
  return new Game({ name: "chart", moves: chart.moves, rules: [rule] });
}

/** @internal */
export function unknownPairs({ payoffs, columnMoves }: Chart): [number, number][] {
  if (columnMoves || !payoffs.some((row) => row.includes(null))) return [];
  return [...eachPair(payoffs.length)].filter(([a, b]) => at(payoffs, a)[b] === null);
}

/** @internal */
export function knownPayoffs(chart: Chart): readonly (readonly Fraction[])[] {
  const unknown = unknownPairs(chart);
  if (unknown.length > 0) throw unknownPairError(chart, unknown, "Fill it in.");
  return chart.payoffs as Fraction[][];
}

export function unknownPairError(
  chart: Chart,
  pairs: readonly (readonly number[])[],
  fix: string,
  remedies?: readonly Remedy[],
): ParlourError {
  const moves = at(pairs, 0).map((move) => at(chart.moves, move));
  const more = pairs.length > 1 ? ` (one of ${pairs.length} such pairs)` : "";
  const message = `${moves.join(" against ")} is unknown${more}: neither of its cells has a result. ${fix}`;
  return new ParlourError("unknown-pair", message, { moves, remedies });
}
