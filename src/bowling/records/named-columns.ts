import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { headingKey, TABLE_LIMITS } from "../../core/table.ts";
import { quote } from "../../core/text.ts";
import type { Field } from "./headings.ts";
import type { Layout } from "./layout.ts";
import type { ColumnName, ReadScoresOptions } from "./record.ts";

export type NamedColumns = NonNullable<ReadScoresOptions["columns"]>;

const SINGLE = [
  "bowler",
  "team",
  "event",
  "date",
  "week",
  "game",
  "for",
  "rules",
  "marks",
  "total",
  "running",
] as const;
const RUNS = ["games", "frames", "balls"] as const;

export function checkColumnNames(named: NamedColumns): void {
  const known: readonly string[] = [...SINGLE, ...RUNS] satisfies ColumnName[];
  const unknown = Object.keys(named).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new ParlourError("unknown-column", `A column cannot hold ${quote(unknown)}. Choose from ${known.join(", ")}.`);
}

/** The headings that the caller asked for and that this row lacks. */
export function missingHeadings(named: NamedColumns, headings: readonly string[]): string[] {
  return Object.values(named)
    .filter((list) => list !== undefined)
    .flatMap((list) => partsOf(list, headings))
    .filter((part) => columnsOf(part, headings).length === 0);
}

export function noSuchHeading(heading: string, headings: readonly string[]): ParlourError {
  const message = `No column is headed ${quote(heading)}.${didYouMean(heading, headings)}`;
  return new ParlourError("missing-column", message);
}

/** Lays the caller's columns over those that were found by their likely names. */
export function withNamedColumns(found: Layout, named: NamedColumns, headings: readonly string[]): Layout {
  const columnsFor = (name: ColumnName): number[] =>
    partsOf(named[name] ?? "", headings).flatMap((part) => columnsOf(part, headings));
  const taken = [...SINGLE, ...RUNS].flatMap(columnsFor);
  const fields: Layout["fields"] = Object.fromEntries(
    Object.entries(found.fields).filter(([, at]) => !taken.includes(at)),
  );
  for (const name of SINGLE satisfies readonly Field[]) fields[name] = columnsFor(name)[0] ?? fields[name];
  if (![...RUNS, "marks" as const].some((name) => named[name])) return { ...found, fields };
  if (!named.marks) fields.marks = undefined;
  return {
    ...found,
    fields,
    grid: [],
    games: columnsFor("games"),
    frames: columnsFor("frames"),
    balls: columnsFor("balls"),
  };
}

function partsOf(list: string, headings: readonly string[]): string[] {
  return headings.includes(list) ? [list] : list.split(",").filter((part) => part.trim() !== "");
}

function columnsOf(part: string, headings: readonly string[]): number[] {
  const [, from, to = from] = /^\s*([1-9]\d*)(?:-(\d+))?\s*$/.exec(part) ?? [];
  if (from !== undefined && Number(to) <= TABLE_LIMITS.columns) {
    return Array.from({ length: Math.max(0, Number(to) - Number(from) + 1) }, (_, step) => Number(from) - 1 + step);
  }
  const column = headings.findIndex((heading) => headingKey(heading) === headingKey(part));
  return column < 0 ? [] : [column];
}
