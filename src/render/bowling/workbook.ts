import type { Cell as WorkbookCell } from "write-excel-file/universal";
import { type Cell, holdsFigures, isMoney, type SheetTable, shown } from "./sheet-table.ts";

const LONGEST_TAB_NAME = 31;
/** The library packs a tab of over 160 KB in a worker made from text, which the app's security policy forbids. */
const MOST_CELLS_ON_A_TAB = 3400;

/** An xlsx file with a tab for each table. Names are written as text, so that none becomes a formula or a date. */
export async function sheetWorkbook(tables: readonly SheetTable[]): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const names = new Set<string>();
  const tabs = tables.flatMap(inParts).map((table, index) => {
    const { title, header, rows } = table;
    const name = title
      .replace(/[\\/?*:[\]']/g, "")
      .slice(0, LONGEST_TAB_NAME)
      .trim();
    const isRepeat = names.size === names.add(name.toLowerCase()).size;
    const figures = header.map((_, column) => holdsFigures(table, column));
    const widthOf = (column: number): number =>
      rows.reduce((most, row) => Math.max(most, String(shown(row[column] ?? "")).length), header[column]?.length ?? 0);
    return {
      sheet: isRepeat ? `${name.slice(0, LONGEST_TAB_NAME - 4)} ${index + 1}` : name,
      data: [
        header.map((value) => ({ value, fontWeight: "bold" as const })),
        ...rows.map((row) => row.map((cell, column) => cellOf(cell, figures[column]))),
      ],
      columns: header.map((_, column) => ({ width: widthOf(column) + 2 })),
      stickyRowsCount: 1,
    };
  });
  const blob = await writeWorkbook(tabs.length > 0 ? tabs : [{ data: [] }]).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

function inParts(table: SheetTable): SheetTable[] {
  const length = Math.floor(MOST_CELLS_ON_A_TAB / table.header.length);
  return Array.from({ length: Math.ceil(table.rows.length / length) }, (_, part) => ({
    ...table,
    rows: table.rows.slice(part * length, (part + 1) * length),
  }));
}

function cellOf(cell: Cell, isFigure = false): WorkbookCell {
  if (isMoney(cell)) return { type: Number, value: cell.cents / 100, format: "#,##0.00" };
  if (cell === null) return null;
  return typeof cell === "number" || isFigure ? Number(cell) : { type: String, value: cell, format: "@" };
}
