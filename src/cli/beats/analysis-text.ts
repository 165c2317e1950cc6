import type { Analysis, MoveAnalysis } from "../../beats/index.ts";
import {
  byRank,
  formatChance,
  formatDominators,
  formatRange,
  formatShare,
  formatStanding,
  hasRange,
  shortFraction,
} from "../../render/beats/figures.ts";
import { intervalsTable } from "../../render/beats/record-tables.ts";
import { formatTextTable } from "../text-table.ts";
import { formatFigureTable } from "./figure-table.ts";

type Column = readonly [heading: string, align: "left" | "right", cell: (move: MoveAnalysis) => string | undefined];

/** The moves, best first. A column with nothing to say is left out. */
export function movesTable(heading: string, moves: readonly MoveAnalysis[], analysis: Analysis): string {
  const showsRanges = moves.some(hasRange);
  const showsFractions = moves.every(({ exactShare }) => shortFraction(exactShare));
  const all: Column[] = [
    ["#", "right", ({ rank }) => String(rank)],
    [heading, "left", ({ name }) => name],
    ["Share", "right", ({ share }) => formatShare(share)],
    ["Exactly", "right", ({ exactShare }) => (showsFractions ? exactShare : undefined)],
    ["Range", "left", (move) => (showsRanges ? formatRange(move) : undefined)],
    ["Against best play", "left", (move) => formatStanding(move, analysis)],
    ["Chance used", "right", ({ chanceUsed }) => (chanceUsed === undefined ? undefined : formatChance(chanceUsed))],
    ["Mean share", "right", ({ meanShare }) => (meanShare === undefined ? undefined : formatShare(meanShare))],
    ["Dominated by", "left", formatDominators],
  ];
  const columns = all.filter(([, , cell]) => moves.some(cell));
  const rows = byRank(moves).map((move) =>
    columns.map(([, , cell]) => ({ text: cell(move), style: move.viable ? undefined : ("dim" as const) })),
  );
  return formatTextTable(rows, { header: columns.map(([title]) => title), align: columns.map(([, align]) => align) });
}

const MOST_INTERVALS = 30;

/** The pairs with the most games. The others are in the JSON. */
export function intervalsText(analysis: Analysis): string[] {
  const table = intervalsTable(analysis, MOST_INTERVALS);
  const more = (analysis.intervals?.length ?? 0) - table.rows.length;
  return table.rows.length === 0
    ? []
    : [formatFigureTable(table) + (more > 0 ? `\n(--json gives ${more} more pairs)` : "")];
}
