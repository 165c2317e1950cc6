import { foldName } from "../text.ts";
import type { Row } from "./model.ts";

/** For each column that a reader wants, the headings that people give it, the likeliest first. */
export type LikelyNames<Key extends string> = Readonly<Record<Key, readonly string[]>>;

/** Where each column that was found stands among a row's cells. */
export type Columns<Key extends string> = Partial<Record<Key, number>>;

export interface Header<Key extends string> {
  readonly row: Row;
  readonly columns: Columns<Key>;
}

const ROWS_ABOVE_A_HEADER = 30;

/** A heading without case, accents, spaces or punctuation: "Game No." and "game_no" are both "gameno". */
export function headingKey(heading: string): string {
  const folded = foldName(heading);
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded;
}

/** Finds columns by their headings. No column is given to two keys: the earlier key has it. */
export function findColumns<Key extends string>(cells: readonly string[], names: LikelyNames<Key>): Columns<Key> {
  const headings: (string | undefined)[] = cells.map(headingKey);
  const columns: Columns<Key> = {};
  for (const key of Object.keys(names) as Key[]) {
    const column = names[key].map((name) => headings.indexOf(headingKey(name))).find((index) => index >= 0);
    if (column === undefined) continue;
    columns[key] = column;
    headings[column] = undefined;
  }
  return columns;
}

/** The row near the top that names the most columns, so that titles and export details above it are passed over. */
export function findHeader<Key extends string>(rows: Iterable<Row>, names: LikelyNames<Key>): Header<Key> | undefined {
  const found = ({ columns }: Header<Key>): number => Object.keys(columns).length;
  const candidates: Header<Key>[] = [];
  for (const row of rows) {
    if (candidates.push({ row, columns: findColumns(row.cells, names) }) > ROWS_ABOVE_A_HEADER) break;
  }
  return candidates
    .filter((header) => found(header) > 0)
    .sort((a, b) => found(b) - found(a) || b.row.cells.length - a.row.cells.length)[0];
}
