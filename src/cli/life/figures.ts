import { printable } from "../report.ts";

/** With thousands commas. `toLocaleString` would cost more than the whole of a short run. */
export function grouped(figure: bigint | number): string {
  return String(figure).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Labels and their values in two columns. A row with no value is left out. */
export function formatFacts(facts: Readonly<Record<string, string | false | undefined>>): string {
  const rows = Object.entries(facts).filter(([, value]) => value);
  const width = Math.max(...rows.map(([label]) => label.length));
  return printable(rows.map(([label, value]) => `${label.padEnd(width)}  ${value}`).join("\n"));
}

/** A box from its first and last corners, in any number of dimensions. */
export function formatBox(first: readonly bigint[], last: readonly bigint[]): string {
  const sides = first.map((start, axis) => grouped((last[axis] ?? start) - start + 1n));
  return `(${first.join(", ")}) to (${last.join(", ")}), ${sides.join(" x ")}`;
}
