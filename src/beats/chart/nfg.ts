// Gambit's strategic-form files, with either a payoff or an outcome body.
import { limitError, ParlourError } from "../../core/errors.ts";
import { foldName, tidyName } from "../../core/text.ts";
import { formatExact } from "../exact/decimal.ts";
import { add, equal, type Fraction, negate, ZERO } from "../exact/fraction.ts";
import { LIMITS } from "../limits.ts";
import { at, tabulate } from "../lists.ts";
import { numberCell } from "./cell.ts";
import type { Chart, ChartOptions } from "./chart.ts";
import { chartOfGrid } from "./from-grid.ts";
import { Tokens } from "./nfg-tokens.ts";
import { Warnings } from "./warnings.ts";

type Outcome = readonly [first: Fraction, second: Fraction];

export function isNfg(text: string): boolean {
  return /^\s*[NE]FG\s+\d\s/i.test(text);
}

export function parseNfg(text: string, options: ChartOptions): Chart {
  const tokens = new Tokens(text);
  const [rows, columns] = readHead(tokens);
  const outcomes = readBody(tokens, rows.length * columns.length);
  refuseGeneralSum(outcomes);
  // The first player's move runs fastest.
  const values = rows.map((_, row) => columns.map((_, column) => at(outcomes, column * rows.length + row)[0]));
  const isSymmetric =
    rows.join("\n") === columns.join("\n") &&
    values.every((row, a) => row.every((value, b) => equal(value, negate(at(at(values, b), a)))));
  const grid = {
    corner: "",
    rows,
    columns,
    cells: values.map((row) => row.map((value) => numberCell(value))),
    lines: [],
  };
  return chartOfGrid(grid, { scale: "signed", roles: options.roles || !isSymmetric }, new Warnings());
}

function readHead(tokens: Tokens): [string[], string[]] {
  tokens.take(/^NFG$/i, '"NFG" (export a game tree in strategic form)');
  tokens.take(/^1$/, "version 1");
  tokens.take(/^[RD]$/i, '"R" or "D"');
  tokens.string();
  const players = tokens.list(() => tokens.string(), LIMITS.moves, "players").length;
  if (players !== 2) {
    throw new ParlourError(
      "not-two-players",
      `This game has ${players} players. Only games for two players can be solved.`,
    );
  }
  const [rows, columns, extra] = tokens.list(() => readMoves(tokens), 3, "lists of moves");
  if (!rows || !columns || extra) throw tokens.unexpected("moves for just two players before this");
  if (tokens.startsWith('"')) tokens.string();
  return [rows, columns];
}

/** Gambit allows labels that are empty or the same, so those get their numbers. */
function readMoves(tokens: Tokens): string[] {
  const labels = tokens.startsWith("{")
    ? tokens.list(() => tidyName(tokens.string()), LIMITS.moves, "moves")
    : undefined;
  const count = labels?.length ?? Number(tokens.take(/^\d+$/, "a number of moves"));
  if (count > LIMITS.moves) throw limitError("The game", LIMITS.moves, "moves", { line: tokens.line });
  if (count === 0) throw tokens.unexpected("at least one move before this");
  if (!labels) return tabulate(count, (index) => String(index + 1));
  const distinct = new Set(labels.map(foldName).filter(Boolean)).size === count;
  return distinct ? labels : labels.map((label, index) => `${index + 1} ${label}`.trim());
}

function readBody(tokens: Tokens, cells: number): Outcome[] {
  const pair = (): Outcome => [tokens.number(), tokens.number()];
  const listed = tokens.startsWith("{")
    ? tokens.list(() => readOutcome(tokens), LIMITS.moves ** 2, "outcomes")
    : undefined;
  const numbered = (outcomes: readonly Outcome[]): Outcome => {
    const number = Number(tokens.take(/^\d+$/, "the number of an outcome"));
    const outcome = number === 0 ? ([ZERO, ZERO] as const) : outcomes[number - 1];
    if (!outcome) throw tokens.unexpected(`an outcome from 0 to ${outcomes.length} before this`);
    return outcome;
  };
  const body = tabulate(cells, () => (listed ? numbered(listed) : pair()));
  if (!tokens.ended) throw tokens.unexpected(`the end of the file after ${cells} cells`);
  return body;
}

function readOutcome(tokens: Tokens): Outcome {
  tokens.take(/^\{$/, '"{"');
  tokens.string();
  const outcome = [tokens.number(), tokens.number()] as const;
  tokens.take(/^\}$/, '"}"');
  return outcome;
}

function refuseGeneralSum(outcomes: readonly Outcome[]): void {
  const total = add(...at(outcomes, 0));
  const other = outcomes.find((outcome) => !equal(add(...outcome), total));
  if (!other) return;
  const cause = `the payoffs add up to ${formatExact(total)} in one cell and to ${formatExact(add(...other))} in another`;
  const message = `This game is not constant-sum: ${cause}. Only games where one player's gain is the other's loss can be solved.`;
  throw new ParlourError("not-constant-sum", message);
}
