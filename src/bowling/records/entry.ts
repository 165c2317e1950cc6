import { parseWholeNumber } from "../../core/numbers.ts";
import { FRAMES, rulesNamed } from "../scoring/rules.ts";
import type { Collector, Entry } from "./collector.ts";
import type { Field } from "./headings.ts";
import type { Layout } from "./layout.ts";

/** A row of cells, and the layout that says what they are. */
export class Cells {
  readonly layout: Layout;
  readonly line: number | undefined;
  private readonly cells: readonly string[];

  constructor(cells: readonly string[], layout: Layout, line: number | undefined) {
    this.cells = cells;
    this.layout = layout;
    this.line = line;
  }

  at(column: number | undefined): string {
    return column === undefined ? "" : (this.cells[column] ?? "");
  }

  field(name: Field): string {
    return this.at(this.layout.fields[name]);
  }

  all(columns: readonly number[]): string[] {
    return Array.from(columns, (column) => this.at(column));
  }
}

export function isYes(text: string): boolean {
  return /^(?:1|y|yes|true|x|s|f|split|foul)$/i.test(text);
}

/** Who bowled a row's games, and when. */
export function entryOf(row: Cells, collector: Collector, week?: number): Entry {
  const named = row.field("bowler") || `${row.field("firstName")} ${row.field("lastName")}`.trim();
  const byFrame = bowlersByFrame(row, collector);
  const isBaker = /baker/i.test(row.field("type")) || isYes(row.field("baker")) || new Set(byFrame).size > 1;
  const rules = row.field("rules");
  return {
    bowler: collector.name(named) ?? (isBaker ? undefined : byFrame[0]),
    team: collector.name(row.field("team")),
    event: collector.name(row.field("event")),
    date: collector.name(row.field("date")),
    week: row.field("week") ? ordinalIn(row.field("week")) : week,
    game: ordinalIn(row.field("game")),
    substituteFor: collector.name(row.field("for")),
    rules: rules ? rulesNamed(rules) : collector.rules,
    frameBowlers: isBaker ? byFrame : undefined,
    line: row.line,
  };
}

/** The 3 of "3", "Week 3" or "#3". */
function ordinalIn(text: string): number | undefined {
  if (text === "" || text.length > 12) return undefined;
  const number = parseWholeNumber(text.replace(/^(?:week|wk|w|round|game|gm|g)?\.? ?#?/i, ""));
  return number !== undefined && number >= 0 && number < 1000 ? number : undefined;
}

function bowlersByFrame(row: Cells, collector: Collector): string[] {
  const { grid, frameBowlers } = row.layout;
  const order = row.field("baker").split(/[,;/|]/);
  if (order.length === 1 && frameBowlers.length === 0 && grid[0]?.bowler === undefined) return [];
  const names = Array.from({ length: FRAMES }, (_, index) => {
    const inGrid = grid.filter(({ frame }) => frame === index + 1).map(({ bowler }) => row.at(bowler));
    const inOrder = order.length > 1 ? order[index % order.length] : "";
    return collector.name(row.at(frameBowlers[index]) || inGrid.find(Boolean) || inOrder) ?? "";
  });
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}
