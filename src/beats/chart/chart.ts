import type { Problem } from "../../core/errors.ts";
import type { NamedColumns } from "../../core/sheet/headings.ts";
import type { NamedRows } from "../../core/sheet/rows.ts";
import { add, type Fraction, fraction, HALF, multiply, toNumber } from "../exact/fraction.ts";
import type { ChartPlan, ChartRole } from "./plan/plan.ts";

/** The scales that a chart's cells can be on. */
export const SCALES = ["1", "10", "100", "signed", "wins", "multiplier"] as const;

/** Win rates out of 1, 10 or 100, signed margins, counts of wins, or damage multipliers. */
export type Scale = (typeof SCALES)[number];

/** How to take a chart's cells. */
export interface ChartOptions {
  /** By default it is worked out from the cells. */
  readonly scale?: Scale | undefined;
  /** The rows are one player's moves and the columns another's, as with attacker and defender. */
  readonly roles?: boolean | undefined;
}

/** How to read a chart or a log of matches. */
export interface ReadChartOptions extends ChartOptions, NamedRows {
  /** Columns that are not found unaided: a heading or a number from 1, or for a grid's `results` a list such as `2-9`. */
  readonly columns?: NamedColumns<ChartRole> | undefined;
  /** The tab of a workbook. The default is the first visible one that holds a table. */
  readonly sheet?: string | undefined;
  /** Leaves out the moves that have fewer games than this in all. */
  readonly minGames?: number | undefined;
  /** Reads by this plan, and makes none. `scale` and `columns` still override it. */
  readonly plan?: ChartPlan | undefined;
}

/** The matches from which a chart was estimated. */
export interface Simulation {
  readonly matches: number;
  readonly throws: number;
  readonly seed: number;
}

/** Each move's result against each other, checked and exact. */
export interface Chart {
  readonly moves: readonly string[];
  /** The column player's moves, if the players have roles. */
  readonly columnMoves?: readonly string[];
  readonly scale: Scale;
  /** On the chart's scale, or as percentages for counts of wins, with pairs made to add up. Null is unknown. */
  readonly cells: readonly (readonly (number | null)[])[];
  /** How many games each cell rests on, or 0 where the chart does not say. */
  readonly games?: readonly (readonly number[])[];
  /** Present if the cells are estimates for rules that have no single chart. */
  readonly simulation?: Simulation;
  readonly warnings: readonly Problem[];
  /** @internal What the solver is given: for a win rate with no roles, the rate less a half. */
  readonly payoffs: readonly (readonly (Fraction | null)[])[];
  /** @internal */
  readonly layout: WrittenForm;
}

/** How a chart was written, so that a changed one can be written the same way. */
export type WrittenForm =
  | { readonly kind: "grid"; readonly corner: string; readonly style: "plain" | "percent" | "odds" | "record" }
  | { readonly kind: "list"; readonly headings: readonly string[]; readonly pairs: readonly (readonly number[])[] };

/** @internal */
export const PLAIN_GRID: WrittenForm = { kind: "grid", corner: "", style: "plain" };

const TOTALS: Partial<Record<Scale, Fraction>> = {
  1: fraction(1n),
  10: fraction(10n),
  100: fraction(100n),
  wins: fraction(100n),
};

/** What the two cells of a pair add up to, on a scale of win rates. */
export function totalOf(scale: Scale): Fraction | undefined {
  return TOTALS[scale];
}

export function payoffOf(cell: Fraction, scale: Scale): Fraction {
  const total = totalOf(scale);
  return total ? fraction(2n * cell.top - total.top * cell.bottom, 2n * total.top * cell.bottom) : cell;
}

export function cellOf(payoff: Fraction, scale: Scale): Fraction {
  const total = totalOf(scale);
  return total ? multiply(add(payoff, HALF), total) : payoff;
}

/** A chart with no roles, with its `cells` worked out from its payoffs. */
export function withCells(chart: Omit<Chart, "cells">): Chart {
  const total = totalOf(chart.scale)?.top;
  const shown = ({ top, bottom }: Fraction): number =>
    toNumber(total ? { top: (2n * top + bottom) * total, bottom: 2n * bottom } : { top, bottom });
  return { ...chart, cells: chart.payoffs.map((row) => row.map((payoff) => payoff && shown(payoff))) };
}
