import type { Row } from "./model.ts";

/** The rows without the empty columns that people leave to the left of a table in a spreadsheet. */
export function withoutMargin(rows: Iterable<Row>): Iterable<Row> {
  const margin = marginOf(rows);
  if (margin === 0) return rows;
  return {
    *[Symbol.iterator](): Generator<Row> {
      for (const row of rows) yield { ...row, cells: row.cells.slice(margin) };
    },
  };
}

function marginOf(rows: Iterable<Row>): number {
  let margin = Number.POSITIVE_INFINITY;
  let rowsAtMargin = 0;
  for (const { cells, problem } of rows) {
    const start = cells.findIndex((cell) => cell !== "");
    if (start === 0) return 0;
    if (problem || start > margin) continue;
    rowsAtMargin = start === margin ? rowsAtMargin + 1 : 1;
    margin = start;
  }
  // In the upper half of a matrix each row starts further right, and the blanks are cells.
  return rowsAtMargin > 1 ? margin : 0;
}
