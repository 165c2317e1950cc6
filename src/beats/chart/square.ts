import { ParlourError } from "../../core/errors.ts";
import { headingKey } from "../../core/sheet/headings.ts";
import { at, indices, listNames } from "../lists.ts";
import { Names } from "../names.ts";
import { BLANK, type Cell, holdsValue } from "./cell.ts";
import type { Grid } from "./grid.ts";
import type { Warnings } from "./warnings.ts";

/** A grid whose columns have been put in the order of its rows. */
export interface Square extends Grid {
  /** The moves in the order of the file's columns. */
  readonly fileOrder: readonly number[];
}

export function squareOf(grid: Grid, warnings: Warnings): Square {
  const names = new Names(grid.rows);
  const fileOrder = matchColumns(grid, names, warnings);
  const columnOf = indices(names.list.length).map((move) => fileOrder.indexOf(move));
  const cells = names.list.map((_, row) => columnOf.map((column): Cell => grid.cells[row]?.[column] ?? BLANK));
  const isTriangle = cells.every((row, a) => row.every((cell, b) => a === b || !bothHold(cell, cells[b]?.[a])));
  const isWhole = names.list.length === grid.rows.length && names.list.length === grid.columns.length;
  const namesAreShared = grid.rows.length + grid.columns.length - names.list.length >= names.list.length - 2;
  if (!isWhole && !(isTriangle && namesAreShared && names.list.length > 2)) throw notSquare(grid, fileOrder);
  return { ...grid, rows: names.list, columns: names.list, cells, fileOrder };
}

function bothHold(cell: Cell, mirror: Cell = BLANK): boolean {
  return holdsValue(cell) && holdsValue(mirror);
}

/** By name, else by abbreviation, else by place. A triangle may leave out its empty row and column. */
function matchColumns({ rows, columns, cells }: Grid, names: Names, warnings: Warnings): number[] {
  const order = columns.map((column) => names.find(column));
  const spare = (): number[] => indices(rows.length).filter((row) => !order.includes(row));
  const isTriangle = cells.length > 1 && (order[0] === 1 || order[1] === 0) && spare().length === 1;
  if (rows.length !== columns.length || (isTriangle && followsOn(order))) {
    return columns.map((column) => names.findOrAdd(column, {}));
  }

  const unmatched = indices(columns.length).filter((column) => order[column] === undefined);
  const isShortFor = (column: number, row: number): boolean => abbreviates(at(columns, column), at(rows, row));
  const keepsPlace = unmatched.every((column) => isShortFor(column, column) && !order.includes(column));
  for (const column of keepsPlace ? [] : [...unmatched, ...unmatched]) {
    const fits = order[column] === undefined ? spare().filter((row) => isShortFor(column, row)) : [];
    if (fits.length === 1) order[column] = fits[0];
  }
  for (const column of unmatched) order[column] ??= spare()[0];
  const guesses = unmatched.map((column) => `${columns[column]} for ${rows[order[column] ?? column]}`);
  if (guesses.length > 0) {
    const message = `The columns are not named as the rows are. They are taken as ${listNames(guesses)}.`;
    warnings.add("column-names", () => ({ message }));
  }
  return order as number[];
}

/** Rows a, b, c over columns b, c, d, or the other way about. */
function followsOn(order: readonly (number | undefined)[]): boolean {
  const last = order.length - 1;
  return (
    order.every((row, column) => row === (column === last ? undefined : column + 1)) ||
    order.every((row, column) => row === (column === 0 ? undefined : column - 1))
  );
}

/** Whether one name's letters all stand in the other, in order, from the same first letter. */
function abbreviates(first: string, second: string): boolean {
  const [short = "", long = ""] = [first, second].map(headingKey).sort((a, b) => a.length - b.length);
  let place = 0;
  for (const letter of long) if (short.startsWith(letter, place)) place += letter.length;
  return place === short.length && short[0] === long[0];
}

function notSquare({ rows, columns }: Grid, fileOrder: readonly number[]): ParlourError {
  const noRow = columns.filter((_, column) => at(fileOrder, column) >= rows.length);
  const noColumn = rows.filter((_, row) => !fileOrder.includes(row));
  const faults = [
    noRow.length > 0 && `no row for ${listNames(noRow)}`,
    noColumn.length > 0 && `no column for ${listNames(noColumn)}`,
  ];
  const size = `The chart is ${rows.length} by ${columns.length}, with ${faults.filter(Boolean).join(", and ")}.`;
  const remedies = [{ option: "roles", when: "if the two players have different moves" }];
  return new ParlourError("not-square", `${size} Each move needs both.`, { moves: [...noRow, ...noColumn], remedies });
}
