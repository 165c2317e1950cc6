// Finds the header, and the columns that its headings or the caller name.
import { ParlourError } from "../errors.ts";
import { didYouMean } from "../suggest.ts";
import { foldName, quote } from "../text.ts";
import { type Row, SHEET_LIMITS } from "./model.ts";

/** Where the caller says that each kind of column is: a heading, a number from 1, or a list such as `3-5` or `A,B,C`. */
export type NamedColumns<Role extends string = string> = Readonly<Partial<Record<Role, string>>>;

export const ROWS_ABOVE_A_HEADER = 40;

/** A heading without case, accents, spaces or punctuation: "Game No." and "game_no" are both "gameno". */
export function headingKey(heading: string): string {
  const folded = foldName(heading);
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded;
}

/**
 * The role of each column that has a likely heading. `likely` lists each role's headings with commas, the likeliest
 * first. A role is given to one column only, and an earlier role has the first choice.
 */
export function rolesByHeading<Role extends string>(
  headings: readonly string[],
  likely: Readonly<Partial<Record<Role, string>>>,
): (Role | undefined)[] {
  const keys = headings.map(headingKey);
  const roles: (Role | undefined)[] = keys.map(() => undefined);
  for (const [role, names] of Object.entries(likely) as [Role, string][]) {
    const columns = names.split(",").map((name) => keys.indexOf(name.replaceAll(" ", "")));
    const column = columns.find((index) => index >= 0 && !roles[index]);
    if (column !== undefined) roles[column] = role;
  }
  return roles;
}

/** The row near the top that has the headings which the caller named, and the most merit. A merit of 0 rules a row out. */
export function findHeader(
  rows: readonly Row[],
  named: NamedColumns,
  meritOf: (row: Row, index: number) => number,
): Row | undefined {
  const top = rows.slice(0, ROWS_ABOVE_A_HEADER);
  const missingFrom = (cells: readonly string[]): string[] =>
    Object.values(named).flatMap((list = "") => partsOf(list, cells).filter((part) => !columnsOf(part, cells).length));
  const least = missingFrom([]).length > 0 ? 1 : 0;
  const merits = top.map((row, index) => (missingFrom(row.cells).length > 0 ? 0 : least + meritOf(row, index)));
  if (merits.some(Boolean)) return top[merits.indexOf(Math.max(...merits))];
  const widest = top.toSorted((a, b) => b.cells.length - a.cells.length)[0]?.cells ?? [];
  const [missing] = missingFrom(widest);
  if (missing === undefined) return undefined;
  throw new ParlourError("missing-column", `No column is headed ${quote(missing)}.${didYouMean(missing, widest)}`);
}

/** The role of each column that the caller named, by its place from 0, in the order given. */
export function namedRoles<Role extends string>(
  named: NamedColumns<Role>,
  headings: readonly string[],
  known: readonly Role[],
): Map<number, Role> {
  const roles = new Map<number, Role>();
  for (const [role, list = ""] of Object.entries(named) as [Role, string | undefined][]) {
    if (!known.includes(role)) {
      throw new ParlourError("unknown-column", `A column cannot hold ${quote(role)}. Choose from ${known.join(", ")}.`);
    }
    for (const column of partsOf(list, headings).flatMap((part) => columnsOf(part, headings))) roles.set(column, role);
  }
  return roles;
}

function partsOf(list: string, headings: readonly string[]): string[] {
  return headings.includes(list) ? [list] : list.split(",").filter((part) => part.trim() !== "");
}

function columnsOf(part: string, headings: readonly string[]): number[] {
  const [, from, to = from] = /^\s*([1-9]\d*)(?:-(\d+))?\s*$/.exec(part) ?? [];
  if (from !== undefined && Number(to) <= SHEET_LIMITS.columns) {
    return Array.from({ length: Math.max(0, Number(to) - Number(from) + 1) }, (_, step) => Number(from) - 1 + step);
  }
  const column = headings.findIndex((heading) => headingKey(heading) === headingKey(part));
  return column < 0 ? [] : [column];
}
