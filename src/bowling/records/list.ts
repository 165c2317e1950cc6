// Plain lists with a header and a row to each person: rosters, payments and season totals.
import { limitError, locate, ParlourError, type Problem } from "../../core/errors.ts";
import {
  findHeader,
  type NamedColumns,
  namedRoles,
  ROWS_ABOVE_A_HEADER,
  rolesByHeading,
} from "../../core/sheet/headings.ts";
import { firstRows, formulaFault, type Row, type Sheet } from "../../core/sheet/model.ts";
import { readSheets } from "../../core/sheet.ts";
import { quote, tidyName } from "../../core/text.ts";
import { NAME_HEADINGS } from "./plan/headings.ts";

/** How to read a roster, a list of payments or a table of averages. */
export interface ReadListOptions {
  /** The file's name, for problems to cite. */
  readonly file?: string | undefined;
  /** The tab of a workbook. The default is the visible one that has the list. */
  readonly sheet?: string | undefined;
  /** Columns that are not found unaided, each as a heading or a number from 1. */
  readonly columns?: NamedColumns | undefined;
}

export interface ListRow<Role extends string> extends Row {
  /** From one column, or from the first and last names. */
  readonly name: string;
  cell(role: Role): string;
}

export interface List<Role extends string> {
  readonly headings: readonly string[];
  has(role: Role): boolean;
  /** The places, from 0, of the columns that have no role. */
  readonly unused: readonly number[];
  readonly rows: readonly ListRow<Role>[];
  /** Reads each row, so that one which throws is a problem and costs no other. */
  each(read: (row: ListRow<Role>) => void): Problem[];
}

export interface ListKind<Role extends string> {
  /** Each role's headings, the likeliest first. */
  readonly likely: Readonly<Record<Role, string>>;
  /** A header to suggest where none is found. */
  readonly example: string;
  /** Whether a list has the columns that this kind needs. It picks the tab of a workbook. */
  fits(list: List<Role>): boolean;
}

const MOST_ROWS = 200_000;
const TOTAL = /^(?:(?:team|grand|league) )?totals?:?$|^team (?:average|avg|handicap)$/i;

export function isTotalRow({ name }: { readonly name: string }): boolean {
  return TOTAL.test(name);
}

export async function readList<Role extends string>(
  bytes: Uint8Array,
  { likely, example, fits }: ListKind<Role>,
  { file, sheet, columns = {} }: ReadListOptions,
): Promise<List<Role>> {
  const known = { ...NAME_HEADINGS, ...likely };
  const rolesOf = (cells: readonly string[]): (string | undefined)[] => {
    const named = namedRoles(columns, cells, Object.keys(known));
    const found = rolesByHeading<string>(cells, known);
    return found.map((role, at) => named.get(at) ?? (role && columns[role] ? undefined : role));
  };
  const merit = ({ cells }: Row): number => {
    const roles = rolesOf(cells).filter((role) => role !== undefined);
    return roles.some((role) => role in NAME_HEADINGS) ? roles.length : 0;
  };
  try {
    const lists = (await readSheets(bytes, sheet)).flatMap((table) => {
      const header =
        table.hidden && !sheet ? undefined : findHeader(firstRows(table, ROWS_ABOVE_A_HEADER), columns, merit);
      return header ? { tab: table.tab ?? "", ...listBelow<Role>(header, rolesOf(header.cells), table, file) } : [];
    });
    const fitting = lists.filter(fits);
    if (fitting.length > 1) {
      const tabs = fitting.map(({ tab }) => quote(tab)).join(", ");
      throw new ParlourError(
        "several-lists",
        `The tabs ${tabs} could each be the list. Put it on one tab, and hide the others.`,
      );
    }
    const list = fitting[0] ?? lists[0];
    if (list) return list;
    const remedies = [{ option: "columns", values: ["bowler=HEADING"] }];
    throw new ParlourError(
      "missing-column",
      `No column is known to name the bowler. Use a header such as ${example}.`,
      { remedies },
    );
  } catch (error) {
    throw locate(error, { file });
  }
}

function listBelow<Role extends string>(
  header: Row,
  roles: readonly (string | undefined)[],
  table: Sheet,
  file: string | undefined,
): List<Role> {
  const all = firstRows(table, MOST_ROWS + 1);
  if (all.length > MOST_ROWS) throw limitError("The list", MOST_ROWS, "rows");
  const rows = all
    .filter(({ line, cells }) => line > header.line && `${cells}` !== `${header.cells}`)
    .map((row): ListRow<Role> => {
      const cell = (role: string): string => tidyName(row.cells[roles.indexOf(role)] ?? "");
      return { ...row, cell, name: cell("bowler") || `${cell("firstName")} ${cell("lastName")}`.trim() };
    });
  const each: List<Role>["each"] = (read) =>
    rows.flatMap((row) => {
      try {
        if (row.problem) return { ...row.problem, file };
        const formula = row.cells.map((cell, at) => roles[at] && formulaFault(cell)).find(Boolean);
        if (formula) throw new ParlourError("bad-number", formula);
        read(row);
        return [];
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        return { ...error.toProblem(), file, line: row.line };
      }
    });
  return {
    headings: header.cells,
    has: (role) => roles.includes(role),
    unused: [...roles.keys()].filter((at) => !roles[at]),
    rows,
    each,
  };
}
