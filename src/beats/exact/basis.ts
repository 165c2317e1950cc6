import { at, indices, transpose } from "../lists.ts";
import { type ExactSolver, exactSolver } from "./linear-system.ts";
import { addMultiple, integerDot, type Vector, zeros } from "./vector.ts";

/**
 * The points x ≥ 0 with `rows`·x ≤ `bounds`. Its variables are numbered with the `width` columns first, and then
 * one slack for each row.
 */
export interface Program {
  readonly width: number;
  readonly rows: readonly (readonly bigint[])[];
  readonly bounds: readonly bigint[];
}

/** A corner of a program: the columns that may be above zero, and as many rows that hold with equality. */
export class Basis {
  readonly program: Program;
  readonly #columns: readonly number[];
  readonly #tight: readonly number[];
  readonly #solvers: readonly [primal: ExactSolver, dual: ExactSolver];

  private constructor(program: Program, columns: number[], tight: number[], solvers: [ExactSolver, ExactSolver]) {
    this.program = program;
    this.#columns = columns;
    this.#tight = tight;
    this.#solvers = solvers;
  }

  /** The corner with these basic variables, or undefined if they make none. */
  static of(program: Program, basic: ReadonlySet<number>): Basis | undefined {
    const columns = indices(program.width).filter((column) => basic.has(column));
    const tight = indices(program.rows.length).filter((row) => !basic.has(program.width + row));
    if (columns.length !== tight.length) return undefined;
    const square = tight.map((row) => columns.map((column) => at(at(program.rows, row), column)));
    const primal = exactSolver(square);
    const dual = primal && exactSolver(transpose(square));
    return dual && new Basis(program, columns, tight, [primal, dual]);
  }

  get basic(): Set<number> {
    const { width, rows } = this.program;
    const basic = new Set([...this.#columns, ...rows.map((_, row) => width + row)]);
    for (const row of this.#tight) basic.delete(width + row);
    return basic;
  }

  /** Every variable's value at this corner. */
  values(bounds = this.program.bounds): Vector {
    const { tops, bottom } = this.#solvers[0](this.#tight.map((row) => at(bounds, row)));
    const point = zeros(this.program.width);
    for (const [index, column] of this.#columns.entries()) point[column] = at(tops, index);
    const slacks = this.program.rows.map((row, index) => at(bounds, index) * bottom - integerDot(row, point));
    return { tops: [...point, ...slacks], bottom };
  }

  /** How every variable moves as a variable outside the basis rises by one. */
  direction(entering: number): Vector {
    const { width, rows } = this.program;
    const column = rows.map((row, index) =>
      entering < width ? -at(row, entering) : -BigInt(entering === width + index),
    );
    const { tops, bottom } = this.values(column);
    return { tops: tops.with(entering, bottom), bottom };
  }

  /** What `gains`·variables loses as each variable rises by one. With no entry below zero, this corner maximises it. */
  losses(gains: readonly bigint[]): Vector {
    const { width, rows } = this.program;
    const columnGains = gains.slice(0, width);
    for (const [index, row] of rows.entries()) addMultiple(columnGains, row, -(gains[width + index] ?? 0n));
    const { tops: prices, bottom } = this.#solvers[1](this.#columns.map((column) => at(columnGains, column)));
    const tops = [...columnGains.map((gain) => -gain * bottom), ...zeros(rows.length)];
    for (const [index, row] of this.#tight.entries()) {
      addMultiple(tops, at(rows, row), at(prices, index));
      tops[width + row] = at(prices, index);
    }
    return { tops, bottom };
  }
}
