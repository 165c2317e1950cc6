// Shows how a file is read, and lets the user correct it.
import type { JSX } from "preact";
import type { Problem } from "../../core/errors.ts";
import type { Row } from "../../core/sheet/model.ts";
import type { Plan, RowLeftOut, TablePlan } from "../../core/sheet/plan.ts";
import { columnName, type RoleWords } from "../../render/plans/words.ts";
import "./plan-table.css";

/** The user's corrections, as the readers' options. They name columns by number and rows by name, so they outlast an edit. */
export interface Corrections<Role extends string = string> {
  readonly columns?: Readonly<Partial<Record<Role, string>>> | undefined;
  readonly take?: readonly string[] | undefined;
  readonly skip?: readonly string[] | undefined;
}

interface PlanTableProps<Role extends string> {
  readonly plan: Plan;
  readonly words: RoleWords<Role>;
  readonly corrections: Corrections<Role>;
  /** What went wrong in reading by the plan. Their rows are marked. */
  readonly problems?: readonly Problem[];
  onChange(corrections: Corrections<Role>): void;
}

const MOST_COLUMNS = 100;
/** Roles that several columns share. */
const RUNS = ["games", "frames", "balls", "frameScores", "frameBowlers", "results"];
const REASONS: Readonly<Record<RowLeftOut["reason"], string>> = {
  title: "title",
  comment: "comment",
  units: "units",
  repeat: "header again",
  summary: "summary",
  empty: "no result",
  chosen: "your choice",
};

/** The first table that is read: a role above each column, and each row marked as taken or left out. */
export function PlanTable<Role extends string>({
  plan,
  words,
  corrections,
  problems = [],
  onChange,
}: PlanTableProps<Role>): JSX.Element | null {
  const table = plan.tables.find(({ sample }) => sample?.length);
  if (!table?.sample) return null;
  const width = Math.min(MOST_COLUMNS, Math.max(...table.sample.map(({ cells }) => cells.length)));
  const columns = Array.from(
    { length: width },
    (_, at) => table.columns[at] ?? { column: at + 1, heading: "", role: "unused" },
  );
  const chosen = chosenRoles(corrections);
  const roleOf = (column: number): string => chosen.get(column) ?? table.columns[column - 1]?.role ?? "unused";
  const choose = (column: number, role: string): void => {
    // In a chart, which has no series, one column counts the games.
    const isRun = RUNS.includes(role) && (role !== "games" || "series" in words);
    const fellows = isRun ? columns.map((other) => other.column).filter((other) => roleOf(other) === role) : [];
    const kept = [...chosen].filter(([, other]) => other !== role || role === "unused");
    const roles = new Map([...kept, ...[...fellows, column].map((each) => [each, role] as const)]);
    onChange({ ...corrections, columns: asLists(roles) });
  };
  // A problem's line does not say which tab it is on.
  const faulty = new Set(plan.tables.length === 1 ? problems.map(({ line }) => line) : []);
  const isCorrected = chosen.size > 0 || Boolean(corrections.take?.length || corrections.skip?.length);
  return (
    <div class="stack tight">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="plan-table" aria-label="How the file is read" tabIndex={0}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{table.tab ?? "Row"}</th>
              {columns.map((column) => (
                <th scope="col" key={column.column}>
                  <select
                    aria-label={`Role of ${columnName(column)}`}
                    value={roleOf(column.column)}
                    onChange={({ currentTarget }) => choose(column.column, currentTarget.value)}
                  >
                    {Object.entries<RoleWords<Role>[Role]>(words).map(([role, [label]]) => (
                      <option key={role} value={role}>
                        {role === "unused" && table.layout === "lines" ? "As typed" : label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.sample.map((row) => (
              <tr key={row.line} class={row.line === table.headerLine ? "header" : leftOut(table, row) && "left-out"}>
                <th scope="row">
                  <RowMark
                    table={table}
                    row={row}
                    isFaulty={faulty.has(row.line)}
                    corrections={corrections}
                    onChange={onChange}
                  />
                </th>
                {columns.map(({ column }) => (
                  <td key={column}>{row.cells[column - 1]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {isCorrected && (
        <div class="row">
          <button type="button" class="button small" onClick={() => onChange({})}>
            Forget my corrections
          </button>
        </div>
      )}
    </div>
  );
}

/** By column. */
function chosenRoles({ columns = {} }: Corrections): Map<number, string> {
  return new Map(
    Object.entries(columns).flatMap(([role, list = ""]) =>
      list.split(",").map((column) => [Number(column), role] as const),
    ),
  );
}

function asLists<Role extends string>(roles: ReadonlyMap<number, string>): Corrections<Role>["columns"] {
  const lists: Record<string, string> = {};
  for (const [column, role] of [...roles].sort(([a], [b]) => a - b))
    lists[role] = role in lists ? `${lists[role]},${column}` : String(column);
  return lists as Corrections<Role>["columns"];
}

function leftOut({ leftOut: rows }: TablePlan, { line }: Row): RowLeftOut | undefined {
  return rows.find((row) => row.line === line);
}

interface RowMarkProps<Role extends string> extends Pick<PlanTableProps<Role>, "corrections" | "onChange"> {
  readonly table: TablePlan;
  readonly row: Row;
  readonly isFaulty: boolean;
}

/** A row that is, or might be, a summary has a box to settle it. */
function RowMark<Role extends string>({
  table,
  row,
  isFaulty,
  corrections,
  onChange,
}: RowMarkProps<Role>): JSX.Element {
  const aside = leftOut(table, row);
  const taken = isFaulty ? <span class="field-error">Has a problem</span> : "Taken";
  const mark = (
    <>
      {row.line} · {row.line === table.headerLine ? "Header" : aside ? `Left out: ${REASONS[aside.reason]}` : taken}
    </>
  );
  const { take = [], skip = [] } = corrections;
  const doubted = table.doubts.find(({ line }) => line === row.line)?.remedies?.find(({ option }) => option === "skip");
  const isSummary = aside?.reason === "summary" || aside?.reason === "chosen";
  const name = isSummary ? aside.label : (doubted?.values?.[0] ?? take.find((one) => row.cells.includes(one)));
  if (!name) return mark;
  const settle = (isTaken: boolean): void => {
    const [others, skipped] = [take, skip].map((names) => names.filter((one) => one !== name)) as [string[], string[]];
    onChange({
      ...corrections,
      take: isTaken ? [...others, name] : others,
      skip: isTaken ? skipped : [...skipped, name],
    });
  };
  return (
    <label>
      <input
        type="checkbox"
        aria-label={`Take ${name}`}
        checked={!aside}
        onChange={({ currentTarget }) => settle(currentTarget.checked)}
      />{" "}
      {mark}
    </label>
  );
}
