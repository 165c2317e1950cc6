// Lists, which have a row to each pairing or each match.
import type { Problem } from "../../../core/errors.ts";
import { findHeader, headingKey, namedRoles } from "../../../core/sheet/headings.ts";
import type { Row, Sheet } from "../../../core/sheet/model.ts";
import { classifyRows, type RowRules } from "../../../core/sheet/rows.ts";
import { foldName, quote } from "../../../core/text.ts";
import { type CellReader, floatOf, isBlank, isFigure } from "../cell.ts";
import type { ReadChartOptions } from "../chart.ts";
import { TOTALS } from "./grid.ts";
import { outcomesOf, turned } from "./outcomes.ts";
import { CHART_ROLES, type ChartColumn, type ChartRole, type ChartTable } from "./plan.ts";
import { namesOneOf, type Roles, rolesOf } from "./results.ts";
import { type Column, parseHeading, possibleSides, rivalOf, type Sides } from "./sides.ts";

interface Draft {
  readonly columns: readonly Column[];
  readonly sides: Sides;
  readonly pairs: readonly Sides[];
  readonly roles: Roles;
}

/** What the whole list shows of the column that says who won. */
interface Codes {
  readonly seen: Set<string>;
  readonly pairings: Set<string>;
  pairingsRepeat: boolean;
}

const ROWS_OF_EVIDENCE = 200;
const MOST_CODES = 100;

export function planList(
  sheet: Sheet,
  top: readonly Row[],
  read: CellReader,
  options: ReadChartOptions,
): ChartTable | undefined {
  const named = options.columns ?? {};
  let draft: Draft | undefined;
  const header = findHeader(top, named, (row, index) => {
    // The first row that will do is the header.
    if (draft) return 0;
    draft = draftOf(row.cells, top.slice(index + 1, ROWS_OF_EVIDENCE), read, options);
    const isData = draft?.sides.second.cells.includes(foldName(row.cells[draft.sides.first.at] ?? "")) && named.move;
    return Number(draft !== undefined && !isData);
  });
  if (!draft) return undefined;
  if (!header)
    draft = draftOf(
      draft.columns.map(() => ""),
      top.slice(0, ROWS_OF_EVIDENCE),
      read,
      options,
    );
  return draft && tableOf(sheet, header, draft, read, options);
}

/** The roles of the columns under these headings, or nothing if they give no sides or no results. */
function draftOf(
  headings: readonly string[],
  below: readonly Row[],
  read: CellReader,
  options: ReadChartOptions,
): Draft | undefined {
  const named = namedRoles(options.columns ?? {}, headings, CHART_ROLES);
  const body = below.filter(({ cells }) => cells.length > 1);
  const figures = headings.filter((heading) => /^[-+]?\d/.test(heading)).length;
  if (
    headings.length < 2 ||
    (!options.columns?.move && (3 * figures > headings.length || headsAGrid(headings, body, read)))
  )
    return undefined;
  const columns = headings.map((heading, at): Column => {
    return {
      at,
      heading,
      ...parseHeading(heading),
      cells: body.map(({ cells }) => foldName(cells[at] ?? "")),
      named: named.get(at),
    };
  });
  const pairs = possibleSides(columns);
  const roles = pairs[0] && rolesOf(columns, pairs[0], pairs);
  return roles && pairs[0] && { columns, sides: pairs[0], pairs, roles };
}

/** A grid's headings name its rows, over columns of results. Its notes can look like a list's second side. */
function headsAGrid(headings: readonly string[], body: readonly Row[], read: CellReader): boolean {
  const keys = headings.map(headingKey);
  const isNamedAbove = ({ cells }: Row): boolean => {
    const at = keys.indexOf(headingKey(cells[0] ?? ""));
    return at > 0 && body.slice(0, 5).every(({ line, cells }) => read(cells[at], { line }).kind !== "text");
  };
  return new Set(body.filter(isNamedAbove).map(({ cells }) => cells[0])).size > Math.max(1, body.length / 2);
}

function tableOf(
  sheet: Sheet,
  header: Row | undefined,
  draft: Draft,
  read: CellReader,
  options: ReadChartOptions,
): ChartTable {
  const { sides, roles } = draft;
  const line = header?.line;
  const judge = sides.first.marker === "winner" ? undefined : (roles.winner ?? roles.loser ?? roles.result);
  const codes: Codes = { seen: new Set(), pairings: new Set(), pairingsRepeat: false };
  const rows = classifyRows(sheet.rows, { header, ...rowRules(draft, judge, codes, read) }, options);
  const roleAt = new Map(Object.entries(roles).map(([role, column]) => [column?.at, role as ChartRole]));
  const columns = draft.columns.map(({ at, heading, named }): ChartColumn => {
    const role = named ?? roleAt.get(at) ?? "unused";
    return {
      column: at + 1,
      heading,
      role,
      ...(at === judge?.at && { outcomes: outcomesIn(judge, draft, codes, options) }),
    };
  });
  const unplayed = rows.leftOut.filter(({ reason }) => reason === "empty");
  const message = `Rows that have no result (${unplayed.length}) are left out.`;
  const doubts: Problem[] = [
    ...rows.doubts,
    ...unplayed.slice(0, 1).map(({ line }) => ({ code: "row-ignored", message, line })),
  ];
  const rival = rivalOf(draft.pairs);
  const isTie = rival?.merit === sides.merit;
  if (rival && !isTie) doubts.push({ ...twoReadings(sides, rival), code: "other-sides", line });
  const refusal = rival && isTie ? twoReadings(sides, rival) : unclearWinner(judge, columns);
  return { layout: "list", headerLine: line, ...rows, columns, doubts, refusal: refusal && { ...refusal, line } };
}

function rowRules(
  { sides, roles }: Draft,
  judge: Column | undefined,
  codes: Codes,
  read: CellReader,
): Omit<RowRules, "header"> {
  const namesIn = (cells: Row["cells"]): string[] => [cells[sides.first.at] ?? "", cells[sides.second.at] ?? ""];
  const totalIn = (cells: Row["cells"]): string | undefined =>
    namesIn(cells).find((name) => name.length < 15 && TOTALS.test(name.toLowerCase().replace(/[ :]/g, "")));
  const figureColumns = [roles.wins, roles.losses].flatMap((column) => column?.at ?? []);
  const needed = [roles.winner, roles.loser, roles.score, roles.opponentScore].flatMap((column) => column?.at ?? []);
  const isUnplayed = (cells: Row["cells"]): boolean =>
    needed.length > 0 && needed.every((at) => cells[at] !== "-" && isBlank(cells[at] ?? ""));
  const hasBoth = (cells: Row["cells"]): boolean => namesIn(cells).every(Boolean);
  const isOdd = (cells: Row["cells"]): boolean =>
    cells[sides.first.at]?.toLowerCase() === sides.first.heading.toLowerCase() || (cells[0] ?? "").startsWith("# ");
  return {
    figureColumns,
    figureOf: (cell) => floatOf(read(cell)) ?? Number.NaN,
    labelOf: (cells) =>
      (figureColumns.length > 0 && totalIn(cells)) || cells[sides.first.at] || (cells.find(Boolean) ?? ""),
    isData: (cells) =>
      hasBoth(cells) && !isOdd(cells) && !isUnplayed(cells) && !(figureColumns.length > 0 && totalIn(cells)),
    couldBeData: hasBoth,
    asideOf: ({ cells }) => {
      if (cells.length === 1 || (!namesIn(cells).some(Boolean) && !/\d/.test(cells.join()))) return "title";
      return hasBoth(cells) && isUnplayed(cells) ? "empty" : undefined;
    },
    onRow: ({ cells }, isData) => {
      if (!judge || !isData) return;
      const code = cells[judge.at] ?? "";
      if (codes.seen.size < MOST_CODES && !namesIn(cells).includes(code)) codes.seen.add(code.toLowerCase());
      if (judge === roles.result)
        codes.pairingsRepeat ||= codes.pairings.size === codes.pairings.add(namesIn(cells).join("\n")).size;
    },
  };
}

function outcomesIn(
  judge: Column,
  { roles, sides, pairs }: Draft,
  codes: Codes,
  { scale }: ReadChartOptions,
): ChartColumn["outcomes"] {
  const all = [...codes.seen, ...judge.cells].filter((code) => !isBlank(code));
  const isResult = judge === roles.result;
  const holdsNames = !isResult && pairs.some((pair) => namesOneOf(pair, judge));
  const found = outcomesOf([...new Set(all)], sides, judge === roles.winner);
  if (holdsNames) return Object.fromEntries(Object.entries(found).filter(([, outcome]) => outcome === "draw"));
  // Figures that give each pairing once are its rate or its record, unless they can only be the winner's number.
  const areFigures = isResult && all.every(isFigure);
  const couldBeGames = (codes.pairingsRepeat || (found[2] && !scale)) && all.every((code) => code in found);
  if (areFigures && (!couldBeGames || /rate|%|pct|payoff|value/i.test(judge.heading))) return undefined;
  const isTheirs =
    judge === roles.loser ||
    (isResult &&
      (/^(?:loss|lost|losses)$/.test(judge.stem) || (judge.marker !== "" && judge.marker === sides.second.marker)));
  return isTheirs ? turned(found) : found;
}

function twoReadings(best: Sides, rival: Sides): Problem {
  const [one, other] = [best, rival].map(({ first, second }) => `${quote(first.heading)} and ${quote(second.heading)}`);
  const remedies = [best, rival].map(({ first, second }, index) => ({
    option: "columns",
    values: [`move=${first.at + 1} opponent=${second.at + 1}`],
    when: index === 0 ? "for the former" : "for the latter",
  }));
  return { code: "ambiguous-columns", message: `The two sides could be ${one}, or ${other}.`, remedies };
}

/** A winner of 1 is the first side if 0 is a loss, and the second if the sides are numbered from 0. */
function unclearWinner(judge: Column | undefined, columns: readonly ChartColumn[]): Problem | undefined {
  const { role, column, outcomes = {} } = columns[judge?.at ?? -1] ?? {};
  if (role !== "winner" || outcomes[0] !== "draw" || Object.values(outcomes).includes("loss")) return undefined;
  const remedies = [
    { option: "columns", values: [`result=${column}`], when: "if 1 means that the first side won" },
    { option: "columns", values: [`loser=${column}`], when: "if 1 means that the second side won" },
  ];
  return {
    code: "ambiguous-columns",
    message: `${quote(judge?.heading ?? "")} holds 0 and 1, and either could be the first side's win.`,
    remedies,
  };
}
