// Makes one payoff of each pair of mirror cells.
import { ParlourError, type Place } from "../../core/errors.ts";
import { formatExact } from "../exact/decimal.ts";
import { add, equal, type Fraction, HALF, multiply, negate, subtract, toNumber, ZERO } from "../exact/fraction.ts";
import { at, eachPair } from "../lists.ts";
import type { Cell } from "./cell.ts";
import { payoffOf, type Scale, totalOf } from "./chart.ts";
import type { Grid } from "./grid.ts";
import { gamesOf, NO_GAMES, pool, type Tally } from "./tally.ts";
import type { Warnings } from "./warnings.ts";

export interface Paired {
  readonly payoffs: (Fraction | null)[][];
  readonly games: number[][];
}

/** Two cells that miss their total by less than this were rounded by some program, and get no warning. */
const ROUNDING = 1e-12;
const BLANKS_NAMED_SINGLY = 10;

export function pairUp(grid: Grid, scale: Scale, warnings: Warnings): Paired {
  const payoffs = grid.rows.map(() => grid.rows.map((): Fraction | null => ZERO));
  const games = grid.rows.map(() => grid.rows.map(() => 0));
  const filled: Place[] = [];
  for (const [a, b] of eachPair(grid.rows.length)) {
    const [cell, mirror] = [at(at(grid.cells, a), b), at(at(grid.cells, b), a)];
    const pair =
      scale === "wins" ? pool(tallyAt(grid, a, b), tallyAt(grid, b, a)) : average(grid, a, b, scale, warnings);
    at(payoffs, a)[b] = pair.payoff;
    at(payoffs, b)[a] = pair.payoff && negate(pair.payoff);
    at(games, a)[b] = at(games, b)[a] = pair.games;
    if ((cell.kind === "blank") !== (mirror.kind === "blank")) {
      filled.push(cell.kind === "blank" ? placeOf(grid, a, b) : placeOf(grid, b, a));
    }
  }
  noteBlanks(filled, warnings);
  if (scale !== "wins") checkDiagonal(grid, scale, warnings);
  return { payoffs, games };
}

export function placeOf({ rows, columns, lines }: Grid, row: number, column: number): Place & { moves: string[] } {
  return { line: lines[row], moves: [at(rows, row), at(columns, column)] };
}

/** A cell's number, once it is known to lie on the scale. */
export function valueAt(grid: Grid, row: number, column: number, scale: Scale): Fraction | undefined {
  const cell = at(at(grid.cells, row), column);
  if (cell.kind === "blank" || cell.kind === "text") return undefined;
  const value = cell.kind === "number" ? cell.value : scoreValue(cell, scale);
  const most = scale === "wins" ? undefined : totalOf(scale)?.top;
  if (scale === "signed" || (value.top >= 0n && (!most || value.top <= most * value.bottom))) return value;
  const place = placeOf(grid, row, column);
  const range = most ? `outside 0 to ${most}` : "below 0";
  const message = `${place.moves.join(" against ")} is ${formatExact(value)}, which is ${range}.`;
  throw new ParlourError("cell-out-of-range", message, {
    ...place,
    remedies: [{ option: "scale", when: "if the cell is right" }],
  });
}

function scoreValue({ wins, losses, draws }: Tally, scale: Scale): Fraction {
  return scale === "signed" ? subtract(wins, losses) : add(wins, multiply(draws, HALF));
}

function tallyAt(grid: Grid, row: number, column: number): Tally {
  const cell = at(at(grid.cells, row), column);
  if (cell.kind === "score") return cell;
  if (cell.kind !== "number") return NO_GAMES;
  const [wins, losses] = [valueAt(grid, row, column, "wins"), valueAt(grid, column, row, "wins")];
  if (wins && losses && grid.cells[column]?.[row]?.kind === "number") return { wins, losses, draws: ZERO };
  const place = placeOf(grid, row, column);
  const message = `${place.moves.join(" against ")} counts wins, but its mirror cell does not count the losses. Fill both.`;
  throw new ParlourError("bad-cell", message, place);
}

function average(grid: Grid, a: number, b: number, scale: Scale, warnings: Warnings): ReturnType<typeof pool> {
  const cells = [at(at(grid.cells, a), b), at(at(grid.cells, b), a)];
  const games = Math.max(...cells.map((cell) => (cell.kind === "number" ? cell.games : 0)));
  const [value, mirror] = [valueAt(grid, a, b, scale), valueAt(grid, b, a, scale)];
  const total = totalOf(scale) ?? ZERO;
  const warn = (fault: string): void =>
    warnings.add("pair-mismatch", () => ({
      ...placeOf(grid, a, b),
      message: `${grid.rows[a]} against ${grid.rows[b]} ${fault}`,
    }));
  if (cells.some((cell) => isLopsidedScore(cell, total))) warn(`has a score that does not add up to ${total.top}.`);
  if (!value) return { payoff: mirror ? negate(payoffOf(mirror, scale)) : null, games };
  if (!mirror) return { payoff: payoffOf(value, scale), games };

  const addsUp = value.bottom === mirror.bottom && value.top + mirror.top === total.top * value.bottom;
  if (addsUp) return { payoff: payoffOf(value, scale), games };
  const excess = subtract(add(value, mirror), total);
  const mean = subtract(value, multiply(excess, HALF));
  if (Math.abs(toNumber(excess)) > ROUNDING * (Math.abs(toNumber(value)) + Math.abs(toNumber(mirror)))) {
    const [first, second, used] = [value, mirror, mean].map(formatExact);
    warn(`is ${first} and the reverse is ${second}, which do not add up to ${total.top}. It is taken as ${used}.`);
  }
  return { payoff: payoffOf(mean, scale), games };
}

function isLopsidedScore(cell: Cell, total: Fraction): boolean {
  if (cell.kind !== "score" || total.top === 0n) return false;
  return !equal(gamesOf(cell), total);
}

function noteBlanks(filled: readonly Place[], warnings: Warnings): void {
  if (filled.length > BLANKS_NAMED_SINGLY) {
    warnings.add("blank-filled", () => ({
      message: `${filled.length} blank cells are filled from their mirror cells.`,
    }));
    return;
  }
  for (const place of filled) {
    const message = `${place.moves?.join(" against ")} is blank, so it is filled from its mirror cell.`;
    warnings.add("blank-filled", () => ({ ...place, message }));
  }
}

function checkDiagonal(grid: Grid, scale: Scale, warnings: Warnings): void {
  for (const [move, name] of grid.rows.entries()) {
    const cell = at(at(grid.cells, move), move);
    if (cell.kind !== "number" || cell.float === 0 || payoffOf(cell.value, scale).top === 0n) continue;
    const message = `${name} against itself is ${formatExact(cell.value)}. A mirror match is even, and is taken so.`;
    warnings.add("uneven-mirror", () => ({ ...placeOf(grid, move, move), message }));
  }
}
