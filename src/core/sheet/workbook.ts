import { zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { ParlourError } from "../errors.ts";
import { foldName, quote } from "../text.ts";
import { withoutMargin } from "./margin.ts";
import { type Row, rowOf, type Sheet } from "./model.ts";
import { unpack, unreadableWorkbook } from "./workbook-archive.ts";
import { mendWorkbook, type TabFacts } from "./workbook-xml.ts";

export async function readWorkbook(bytes: Uint8Array, wanted: string | undefined): Promise<Sheet[]> {
  const parts = unpack(bytes);
  const facts = mendWorkbook(parts);
  // Packed again without compression, so that the library sees only what was checked.
  const files = Object.fromEntries([...parts].map(([name, xml]) => [name, new TextEncoder().encode(xml)]));
  const archive = zipSync(files, { level: 0, mtime: "2000-01-01" }).buffer as ArrayBuffer;
  const tabs = await readXlsx(archive).catch(() => []);
  if (tabs.length === 0) throw unreadableWorkbook();
  const sheets = tabs.map(({ sheet, data }, index): Sheet => {
    const { hidden = false, merges = [] } = facts[index] ?? {};
    return { format: "xlsx", tab: String(sheet), hidden, rows: withoutMargin(rowsOf(data, merges)) };
  });
  if (wanted === undefined) return sheets;
  const named = sheets.find(({ tab = "" }) => foldName(tab) === foldName(wanted));
  if (named) return [{ ...named, hidden: false }];
  const names = sheets.map(({ tab = "" }) => quote(tab)).join(", ");
  throw new ParlourError("unknown-sheet", `The workbook has no sheet ${quote(wanted)}. It has ${names}.`);
}

/** A cell that is merged down a column belongs to each of those rows, except one that has nothing of its own. */
function rowsOf(data: readonly (readonly unknown[])[], merges: TabFacts["merges"]): Row[] {
  const texts = data.map((cells) => (cells.some((cell) => cell !== null) ? cells.map(cellText) : []));
  for (const { column, top, bottom } of merges) {
    const text = texts[top]?.[column] ?? "";
    // Stopping at a filled cell keeps overlapping merges cheap.
    for (let row = top + 1; text && row <= bottom && texts[row]?.[column] === ""; row++)
      texts[row]?.splice(column, 1, text);
  }
  return texts.flatMap((cells, index) => rowOf(index + 1, cells) ?? []);
}

/** A percentage comes as its value: 55% is 0.55. */
function cellText(value: unknown): string {
  // A spreadsheet shows 15 digits, so that 1 - 0.55 is 0.45 there and not 0.44999999999999996.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (value instanceof Date) return dateText(value);
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "").trim();
}

function dateText(date: Date): string {
  const toTheSecond = new Date(Math.round(date.getTime() / 1000) * 1000);
  if (Number.isNaN(toTheSecond.getTime())) return "#VALUE!";
  return toTheSecond.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}
