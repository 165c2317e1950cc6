import displayWidth from "string-width";
import { paint, type Style } from "./colour.ts";
import { printable } from "./report.ts";

type Value = string | number | bigint | null | undefined;

/** A style is given beside the text, because escape codes inside the text are disarmed. */
export type TextCell = Value | { readonly text: Value; readonly style: Style | undefined };

export interface TextTableOptions {
  readonly header?: readonly string[];
  /** By default, columns of figures go to the right and all others to the left. */
  readonly align?: readonly ("left" | "right" | undefined)[];
}

interface Cell {
  readonly text: string;
  readonly style: Style | undefined;
}

const FIGURE = /^([-+−]?\d[\d.,/]*[%½]?|[-–½]?)$/;

/** Rows as lines of aligned columns, two spaces apart. */
export function formatTextTable(rows: readonly (readonly TextCell[])[], options: TextTableOptions = {}): string {
  const body = rows.map((row) => row.map(cellOf));
  const all = options.header ? [options.header.map((text) => cellOf({ text, style: "bold" })), ...body] : body;
  const widths: number[] = [];
  for (const row of all) {
    for (const [column, { text }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, displayWidth(text));
  }
  const holdsFigures = (column: number): boolean => body.every((row) => FIGURE.test(row[column]?.text ?? ""));
  const align = widths.map((_, column) => options.align?.[column] ?? (holdsFigures(column) ? "right" : "left"));

  const padded = ({ text, style }: Cell, column: number): string => {
    const padding = " ".repeat((widths[column] ?? 0) - displayWidth(text));
    const shown = style && text ? paint(style, text) : text;
    return align[column] === "right" ? padding + shown : shown + padding;
  };
  return all.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

function cellOf(cell: TextCell): Cell {
  const { text, style } = typeof cell === "object" && cell !== null ? cell : { text: cell, style: undefined };
  return { text: printable(String(text ?? "").replace(/[\t\r\n]+/g, " ")), style };
}
