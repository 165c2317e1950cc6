import type { Analysis, MoveAnalysis } from "../../beats/index.ts";
import {
  byRank,
  formatDominators,
  formatRange,
  formatShare,
  formatStanding,
  hasRange,
  shortFraction,
} from "../../render/beats/figures.ts";
import { formatTextTable } from "../text-table.ts";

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
    ["Dominated by", "left", formatDominators],
  ];
  const columns = all.filter(([, , cell]) => moves.some(cell));
  const rows = byRank(moves).map((move) =>
    columns.map(([, , cell]) => ({ text: cell(move), style: move.viable ? undefined : ("dim" as const) })),
  );
  return formatTextTable(rows, { header: columns.map(([title]) => title), align: columns.map(([, align]) => align) });
}
