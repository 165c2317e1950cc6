// Sheets that give each bowler a column, and each date or game a row.
import { limitError } from "../../../core/errors.ts";
import { headingKey } from "../../../core/sheet/headings.ts";
import { namesSummary } from "../../../core/sheet/summaries.ts";
import { quote } from "../../../core/text.ts";
import { cellsOf, holdsGames, isSumOf } from "./evidence.ts";
import { recast } from "./headings.ts";
import { MOST_SECTIONS } from "./nights.ts";
import { type Draft, type Evidence, has, NAMES, SCORES, type ScoreColumn } from "./plan.ts";

const NOT_A_NAME = /^(?:lanes?|pair|pts|cost|paid|notes?|comments?|calories|minutes)$/;

/** For a header that names no bowler or score, while two or more of its other columns hold games. */
export function planBowlerColumns({ header, columns, body, isWhole }: Evidence): Draft | undefined {
  if (!header || has(recast(columns, "total", "unused"), ...NAMES, ...SCORES, "baker", "frame")) return undefined;
  const bowlers = columns.filter((column) => {
    const { role, heading } = column;
    const cells = cellsOf(column, body);
    const isName = role === "unused" && /^\p{L}|^0\d/u.test(heading) && !NOT_A_NAME.test(headingKey(heading));
    // In a long file, a bowler may join after the rows that were looked at.
    return isName && (holdsGames(cells) || (cells.length === 0 && !isWhole));
  });
  const others = (column: ScoreColumn): ScoreColumn[] => bowlers.filter((one) => one !== column);
  const named = bowlers.filter((one) => !namesSummary(one.heading) || !isStatisticOf(one, others(one), body));
  const total = columns.find(({ role }) => role === "total");
  if (named.length < 2 || (total && !isSumOf(total, named, body))) return undefined;
  if (named.length > MOST_SECTIONS) throw limitError("The header", MOST_SECTIONS, "bowlers", { line: header.line });
  // Headings in another language could look the same, so this reading is always a doubt.
  const message = `The columns ${named
    .slice(0, 12)
    .map(({ heading }) => quote(heading))
    .join(", ")} are taken for bowlers.`;
  const remedies = [
    { option: "columns", values: [`games=${named.map(({ column }) => column)}`], when: "if they are games" },
  ];
  return {
    layout: "bowlers",
    header,
    columns: recast(columns, "total", "unused").map((one) =>
      named.includes(one) ? { ...one, role: "total", bowler: one.heading } : one,
    ),
    doubts: [{ code: "bowler-columns", message, line: header.line, remedies }],
  };
}

/** A column named Average is a bowler's only if it strays outside the other games of its rows, and Max unless it is their best. */
function isStatisticOf(column: ScoreColumn, others: readonly ScoreColumn[], body: Evidence["body"]): boolean {
  if (!/^(?:max|min)$/i.test(column.heading)) return true;
  const pick = /max/i.test(column.heading) ? Math.max : Math.min;
  const games = (cells: readonly string[]): number[] =>
    others.map((one) => Number(cells[one.column - 1])).filter(Boolean);
  return body.every(
    ({ cells }) => !cells[column.column - 1] || Number(cells[column.column - 1]) === pick(...games(cells)),
  );
}
