import type { FigureTable } from "../../render/beats/record-tables.ts";
import { formatTextTable } from "../text-table.ts";

export function formatFigureTable({ header, rows, names }: FigureTable): string {
  return formatTextTable(rows, {
    header,
    align: header.map((_, column) => (names.includes(column) ? "left" : "right")),
  });
}
