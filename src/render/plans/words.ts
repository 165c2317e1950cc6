// A plan as one line of words.
import type { ColumnPlan, Plan, TablePlan } from "../../core/sheet/plan.ts";

/** What to call a role in a menu, and what to say of a column that has it: "is the bowler". */
export type RoleWords<Role extends string> = Readonly<
  Record<Role, readonly [label: string, one: string, several?: string]>
>;

const MOST_NAMED = 5;

export function listed(names: readonly string[]): string {
  return names.length > MOST_NAMED
    ? `${names.slice(0, MOST_NAMED - 2).join(", ")} … ${names.at(-1)} (${names.length})`
    : names.join(", ");
}

export function columnName({ heading, column }: ColumnPlan): string {
  return heading.replace(/\s+/g, " ").slice(0, 40) || `column ${column}`;
}

/** A clause for each role, in the order of the columns, and then what is not used. */
export function columnClauses<Role extends string>(
  columns: readonly ColumnPlan<Role>[],
  words: RoleWords<Role>,
): string[] {
  const named = (role: string): string[] => columns.filter((column) => column.role === role).map(columnName);
  const roles = [...new Set(columns.map(({ role }) => role))].filter((role): role is Role => role !== "unused");
  const unused = columns.filter(({ role, heading }) => role === "unused" && heading !== "").map(columnName);
  const clauses = roles.map((role) => {
    const [names, [, one, several = one]] = [named(role), words[role]];
    return `${listed(names)} ${names.length > 1 ? several : one}`;
  });
  return unused.length > 0 ? [...clauses, `not used: ${listed(unused)}`] : clauses;
}

/** `subject` says how much was read. Tables that are read alike share their clauses. */
export function describePlan<Table extends TablePlan>(
  { tables }: Plan<Table>,
  subject: string,
  clausesOf: (table: Table) => string[],
): string {
  const isRead = ({ layout }: TablePlan): boolean => layout !== "hidden" && layout !== "skipped";
  const read = tables.filter(isRead);
  const files = new Set(tables.map(({ file }) => file)).size;
  const tabs = tables.length > files ? read.flatMap(({ tab }) => tab ?? []) : [];
  const from =
    files > 1
      ? ` from ${files} files`
      : tabs.length > 0
        ? ` from the ${tabs.length > 1 ? "tabs" : "tab"} ${listed(tabs)}`
        : "";
  const rows = read.flatMap(({ leftOut }) =>
    leftOut.filter(({ reason }) => reason === "summary" || reason === "chosen"),
  );
  const unread = tables
    .filter((table) => !isRead(table))
    .map(({ tab, layout }) => `${tab}${layout === "hidden" ? " (hidden)" : ""}`);
  const clauses = [
    ...new Set(read.flatMap(clausesOf)),
    ...(rows.length > 0
      ? [`rows left out: ${listed([...new Set(rows.map(({ label, line }) => label || `line ${line}`))])}`]
      : []),
    ...(unread.length > 0 ? [`tabs not read: ${listed(unread)}`] : []),
  ];
  return `Read ${subject}${from}${clauses.length > 0 ? ": " : ""}${clauses.join("; ")}.`;
}

export function amount(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}
