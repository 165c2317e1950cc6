// Tables with a header and a row to each game, night or frame.
import type { Problem } from "../../../core/errors.ts";
import { headingKey } from "../../../core/sheet/headings.ts";
import { quote } from "../../../core/text.ts";
import { ordinalIn, STATUS_WORD } from "../cells.ts";
import { cellsOf, holdsGames, isSumOf, mostly } from "./evidence.ts";
import { KNOWN_ASIDE, recast } from "./headings.ts";
import { CONDITIONS, type Draft, type Evidence, has, NAMES, SCORES, type ScoreColumn, type ScoreRole } from "./plan.ts";

const MOST_GAMES_IN_A_SUM = 12;

/** Columns that another column adds up are games, in any language. */
export function planGamesBySum({ header, columns, body }: Evidence): Draft | undefined {
  if (!header || has(recast(columns, "total", "unused"), ...SCORES)) return undefined;
  const figures = columns
    .filter((column) => column.role === "unused" && holdsGames(cellsOf(column, body)))
    .slice(0, 50);
  const sums = columns.filter(({ role }) => role === "total" || role === "series" || role === "unused").slice(0, 50);
  for (let length = Math.min(figures.length, MOST_GAMES_IN_A_SUM); length > 1; length--) {
    for (let start = 0; start + length <= figures.length; start++) {
      const games = figures.slice(start, start + length);
      const sum = sums.find((column) => isSumOf(column, games, body));
      if (!sum || games.some(({ heading }) => KNOWN_ASIDE.test(headingKey(heading)))) continue;
      const roleOf = (one: ScoreColumn): ScoreRole =>
        games.includes(one) ? "games" : one === sum ? "series" : one.role;
      const found = columns.map((one) => ({ ...one, role: roleOf(one) }));
      return { layout: "columns", header, columns: withEvidence(recast(found, "total", "unused"), body) };
    }
  }
  return undefined;
}

/** A count of games beside the pins, with no column for each game, marks a table of averages. */
export function refuseSeasonTotals({ header, columns, body }: Evidence): Draft | undefined {
  const count = columns.find(({ heading }) =>
    /^(?:(?:total|noof)?(?:games|gms)(?:played|bowled)?|gp)$/.test(headingKey(heading)),
  );
  const counts = count ? cellsOf(count, body) : [];
  const holdsCounts = mostly(counts, (cell) => /^\d{1,3}$/.test(cell)) && counts.some((cell) => Number(cell) > 1);
  if (!count || !holdsCounts || has(withEvidence(columns, body), ...SCORES.filter((role) => role !== "total")))
    return undefined;
  const message = `These are season totals, since ${quote(count.heading)} counts each bowler's games. Parlour needs the games themselves.`;
  return { layout: "columns", header, columns, refusal: { code: "season-totals", message, line: header?.line } };
}

export function planColumns({ header, columns, body, rules }: Evidence): Draft | undefined {
  if (columns.every(({ role }) => role === "unused")) return undefined;
  const found = withEvidence(columns, body);
  const game = found.find(({ role }) => role === "game");
  const cells = game ? cellsOf(game, body) : [];
  // "Game" may hold the games themselves, and not their numbers.
  const holdsMarks = cells.some((cell) => /^\S+(?:[ ,]+\S+){5}|[xX/].*[xX/]/.test(cell)) && !has(found, "marks");
  const holdsTotals = cells.some((cell) => (ordinalIn(cell) ?? Infinity) > rules.rack) && !has(found, ...SCORES);
  return {
    layout: "columns",
    header,
    columns: recast(found, "game", holdsTotals ? "total" : holdsMarks ? "marks" : "game"),
  };
}

function withEvidence(columns: readonly ScoreColumn[], body: Evidence["body"]): ScoreColumn[] {
  const isNameless = !has(columns, ...NAMES);
  return columns.map((column) => {
    const cells = column.role === "unused" || column.role === "marks" ? cellsOf(column, body) : [];
    // "Frames" or "Balls" may only count them.
    const onlyCounts = cells.length > 0 && cells.every((cell) => /^\d{1,4}$/.test(cell)) && !has(columns, "frame");
    if (column.role === "marks")
      return onlyCounts && has(columns, "total", "games") ? { ...column, role: "unused" } : column;
    if (cells.some((cell) => STATUS_WORD.test(cell)) && !holdsGames(cells)) return { ...column, role: "type" };
    const holdsNames = isNameless && column.column === 1 && column.heading === "" && mostly(cells, isWord);
    return holdsNames ? { ...column, role: "bowler" } : column;
  });
}

/** A column headed Ball or House that holds games is a bowler's. */
export function withoutFalseConditions(columns: readonly ScoreColumn[], body: Evidence["body"]): ScoreColumn[] {
  return columns.map((column) =>
    CONDITIONS.some((role) => role === column.role) && holdsGames(cellsOf(column, body))
      ? { ...column, role: "unused" }
      : column,
  );
}

function isWord(cell: string): boolean {
  return /^\p{L}{2}/u.test(cell);
}

/** The columns that are left out although they may hold games or bowlers. */
export function doubtsOfUnused({ header, columns }: Draft, body: Evidence["body"]): Problem[] {
  const read = new Set(columns.filter(({ role }) => SCORES.includes(role)).map(({ heading }) => headingKey(heading)));
  const isNameless = !has(columns, ...NAMES, "team", "baker", "frameBowlers") && !columns.some(({ bowler }) => bowler);
  const doubts = columns.flatMap((unused): Problem[] => {
    const { role, column, heading } = unused;
    const [key, place] = [headingKey(heading), { line: header?.line, column }];
    const name = heading ? `The column ${quote(heading)}` : `Column ${column}`;
    if (role !== "unused" || !header) return [];
    if (key && read.has(key) && !columns.some(({ week, date }) => week ?? date)) {
      const advice = "If it holds other games, give them rows of their own, or headings such as Week 2 Game 1.";
      return [
        {
          code: "repeated-column",
          message: `Column ${column} repeats the heading ${quote(heading)}, so it is not read. ${advice}`,
          ...place,
        },
      ];
    }
    const cells = KNOWN_ASIDE.test(key) ? [] : cellsOf(unused, body);
    if (isNameless && mostly(cells, isWord)) {
      const remedies = [{ option: "columns", values: [`bowler=${column}`], when: "if it does" }];
      return [
        {
          code: "no-bowler-column",
          message: `No column is known to name the bowler, but ${quote(heading)} may.`,
          ...place,
          remedies,
        },
      ];
    }
    if (!holdsGames(cells) || has(columns, "marks", "frames", "balls", "count")) return [];
    const remedies = [{ option: "columns", values: [`unused=${column}`], when: "if that is right" }];
    return [{ code: "unused-figures", message: `${name} could hold games, but is not read.`, ...place, remedies }];
  });
  return doubts.filter(
    ({ code }, at) => code === "unused-figures" || doubts.findIndex((one) => one.code === code) === at,
  );
}
