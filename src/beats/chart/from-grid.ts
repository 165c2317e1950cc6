import { ParlourError } from "../../core/errors.ts";
import { add, divide, type Fraction, HALF, multiply, ONE, subtract, toNumber } from "../exact/fraction.ts";
import { at } from "../lists.ts";
import { type Chart, type ChartOptions, SCALES, type Scale, totalOf, type WrittenForm, withCells } from "./chart.ts";
import type { Grid } from "./grid.ts";
import { pairUp, placeOf, valueAt } from "./pairs.ts";
import { scaleOfPairs, scaleOfRoles, unclearScale } from "./scale.ts";
import { refuseShiftedRows } from "./shifts.ts";
import { squareOf } from "./square.ts";
import { gamesOf } from "./tally.ts";
import type { Warnings } from "./warnings.ts";

export function chartOfGrid(grid: Grid, options: ChartOptions, warnings: Warnings): Chart {
  if (options.scale !== undefined && !SCALES.includes(options.scale)) {
    throw new ParlourError("bad-option", `A scale is one of the strings ${SCALES.join(", ")}.`);
  }
  if (options.roles) return chartWithRoles(grid, options.scale ?? scaleOfRoles(grid.cells), warnings);
  const square = squareOf(grid, warnings);
  const scale = options.scale ?? scaleOfPairs(square.cells);
  if (scale === "multiplier") return chartOfMultipliers(square, warnings);
  if (scale === undefined) {
    // In a small chart, one shifted row is enough to hide the scale.
    for (const total of square.rows.length <= 5 ? [0, 1, 10, 100] : []) refuseShiftedRows(square, total);
    throw unclearScale();
  }
  if (scale !== "wins") refuseShiftedRows(square, Number(totalOf(scale)?.top ?? 0));
  const { payoffs, games } = pairUp(square, scale, warnings);
  const counted = games.some((row) => row.some(Boolean)) && { games };
  const layout = layoutOf(square, scale);
  return withCells({ moves: square.rows, scale, payoffs, ...counted, layout, warnings: warnings.list() });
}

function layoutOf({ corner, cells }: Grid, scale: Scale): WrittenForm {
  const sample = cells.slice(0, 2).flat();
  const hasPercent = sample.some((cell) => cell.kind === "number" && cell.percent);
  const hasOdds = scale !== "signed" && sample.some(({ kind }) => kind === "score");
  return {
    kind: "grid",
    corner,
    style: scale === "wins" ? "record" : hasOdds ? "odds" : hasPercent ? "percent" : "plain",
  };
}

/** Each side hits the other once, so the payoff is half the difference in damage. */
function chartOfMultipliers(grid: Grid, warnings: Warnings): Chart {
  const values = allValues(grid, "multiplier", warnings);
  const payoffs = values.map((row, a) => row.map((value, b) => multiply(subtract(value, at(at(values, b), a)), HALF)));
  return { ...asGiven(grid, values, "multiplier", warnings), payoffs };
}

function chartWithRoles(grid: Grid, scale: Scale, warnings: Warnings): Chart {
  const values = allValues(grid, scale, warnings);
  const payoffs = values.map((row) => row.map((value) => divide(value, totalOf(scale) ?? ONE)));
  return { ...asGiven(grid, values, scale, warnings), columnMoves: grid.columns, payoffs };
}

function asGiven(grid: Grid, values: Fraction[][], scale: Scale, warnings: Warnings): Omit<Chart, "payoffs"> {
  const cells = values.map((row) => row.map(toNumber));
  const games = grid.cells.map((row) => row.map((cell) => (cell.kind === "score" ? toNumber(gamesOf(cell)) : 0)));
  const counted = scale === "wins" && { games };
  return { moves: grid.rows, scale, cells, ...counted, layout: layoutOf(grid, scale), warnings: warnings.list() };
}

/** Every cell as it stands, for charts in which a mirror cell says nothing about a blank. */
function allValues(grid: Grid, scale: Scale, warnings: Warnings): Fraction[][] {
  const blanks = grid.cells.flat().filter(({ kind }) => kind === "blank").length;
  if (scale === "multiplier" && blanks > 0) {
    warnings.add("blank-filled", () => ({ message: `Blank cells (${blanks}) are taken as a multiplier of 1.` }));
  }
  return grid.cells.map((cells, row) =>
    cells.map((_, column) => {
      const value = scale === "wins" ? percentageAt(grid, row, column) : valueAt(grid, row, column, scale);
      if (value || scale === "multiplier") return value ?? ONE;
      const place = placeOf(grid, row, column);
      const message = `${place.moves.join(" against ")} has no result. With roles, every cell needs one.`;
      throw new ParlourError("unknown-pair", message, place);
    }),
  );
}

function percentageAt({ cells }: Grid, row: number, column: number): Fraction | undefined {
  const cell = at(at(cells, row), column);
  if (cell.kind !== "score" || gamesOf(cell).top === 0n) return undefined;
  return multiply(divide(add(cell.wins, multiply(cell.draws, HALF)), gamesOf(cell)), totalOf("wins") ?? ONE);
}
