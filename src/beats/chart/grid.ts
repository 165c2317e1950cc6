// Follows a plan through a grid. It guesses nothing.
import { ParlourError } from "../../core/errors.ts";
import { formulaFault, type Row } from "../../core/sheet/model.ts";
import { quote, tidyName } from "../../core/text.ts";
import { at } from "../lists.ts";
import { Names } from "../names.ts";
import { type Cell, type CellReader, looksLikeDate } from "./cell.ts";
import { type ChartTable, placesOf } from "./plan/plan.ts";

/** Named rows and columns of cells, none of them text. */
export interface Grid {
  readonly corner: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly cells: readonly (readonly Cell[])[];
  readonly lines: readonly (number | undefined)[];
}

/** Where only the rows or only the columns have names, the others share them. */
export function readGrid(body: readonly Row[], { columns: planned, headerLine }: ChartTable, read: CellReader): Grid {
  const used = planned.filter(({ role }) => role === "results");
  const { names } = placesOf(planned);
  const labelOf = ({ cells }: Row): string => tidyName(cells[names ?? -1] ?? "");
  if (body.length === 0 || used.length === 0) throw new ParlourError("not-a-chart", "The chart has no results.");
  const [rows, columns, isSquare] = [new Names(), new Names(), used.length === body.length];
  for (const [index, { heading, move = heading }] of used.entries()) {
    const lent = names !== undefined && isSquare ? labelOf(at(body, index)) : String(index + 1);
    columns.add(headerLine === undefined ? lent : tidyName(move), { line: headerLine ?? body[index]?.line });
  }
  const cells = body.map((row, index) => {
    const { line } = row;
    const name = names !== undefined ? labelOf(row) : isSquare ? at(columns.list, index) : String(index + 1);
    rows.add(name, { line });
    return used.map(({ column }, other) => {
      const cell = read(row.cells[column - 1]);
      if (cell.kind !== "text") return cell;
      const moves = [name, at(columns.list, other)];
      const fix = looksLikeDate(cell.text)
        ? "It looks like a date: a spreadsheet makes one of 6-4, unless the cells are formatted as text."
        : "Write a number, a percentage or a score such as 6-4, or leave it blank.";
      const message = formulaFault(cell.text) ?? `${moves.join(" against ")} is ${quote(cell.text)}. ${fix}`;
      throw new ParlourError("bad-cell", message, { line, column, moves });
    });
  });
  const { heading = "", move: corner = heading } = planned[names ?? -1] ?? {};
  return {
    corner: tidyName(corner),
    rows: rows.list,
    columns: columns.list,
    cells,
    lines: body.map(({ line }) => line),
  };
}
