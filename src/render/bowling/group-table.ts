import type { BowlerStats, Grouping, StatsGroup } from "../../bowling/index.ts";
import { foldName } from "../../core/text.ts";
import { percent } from "./rates.ts";
import { type SheetTable, withoutEmptyColumns } from "./sheet-table.ts";

export const GROUPING_TITLES: Readonly<Record<Grouping, string>> = {
  league: "League",
  ball: "Ball",
  oilPattern: "Oil pattern",
  centre: "Centre",
  event: "Event",
  season: "Season",
  year: "Year",
  month: "Month",
  date: "Date",
};

/** One bowler's figures, a row to each league, ball or the like. */
export function groupTable({ name, rules }: BowlerStats, by: Grouping, all: readonly StatsGroup[]): SheetTable {
  const groups = all.flatMap(({ value, bowlers }) =>
    bowlers
      .filter((other) => other.rules === rules && foldName(other.name) === foldName(name))
      .map((own) => ({ value, ...own })),
  );
  const rate = (count: number, outOf: number): string | null => (outOf > 0 ? percent(count, outOf) : null);
  return withoutEmptyColumns({
    title: `By ${GROUPING_TITLES[by].toLowerCase()}`,
    header: [GROUPING_TITLES[by], "Games", "Pins", "Average", "High game", "High series", "Strikes", "Spares"],
    rows: groups.map((group) => [
      group.value ?? "(none)",
      group.games,
      group.pins,
      group.average,
      group.highGame,
      group.highSeries,
      rate(group.strikes, group.racks),
      rate(group.spares, group.spareChances),
    ]),
  });
}
