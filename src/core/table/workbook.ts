import { ParlourError } from "../errors.ts";
import { foldName, quote } from "../text.ts";
import { type Row, rowOf, type Table } from "./model.ts";
import { checkedWorkbook, unreadableWorkbook } from "./workbook-archive.ts";

interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

export async function readWorkbook(bytes: Uint8Array, sheetName: string | undefined): Promise<Table> {
  const sheets = await readSheets(bytes);
  if (sheetName !== undefined) return { format: "xlsx", rows: sheetNamed(sheetName, sheets).rows, warnings: [] };

  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const first = filled.find(holdsTable) ?? filled[0];
  const others = filled.filter((sheet) => sheet !== first);
  if (!first || others.length === 0) return { format: "xlsx", rows: first?.rows ?? [], warnings: [] };
  const message = `Only the sheet ${quote(first.name)} was read, and not ${namesOf(others)}.`;
  return { format: "xlsx", rows: first.rows, warnings: [{ code: "sheets-skipped", message }] };
}

/** A cover sheet has only a few lines of notes. */
function holdsTable({ rows }: Sheet): boolean {
  return rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length > 1;
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const archive = await checkedWorkbook(bytes);
  const { default: readXlsx } = await import("read-excel-file/universal");
  const sheets = await readXlsx(archive).catch(() => Promise.reject(unreadableWorkbook()));
  return sheets.map(({ sheet, data }) => ({
    name: String(sheet),
    rows: data.flatMap((cells, index) => rowOf(index + 1, cells.map(cellText)) ?? []),
  }));
}

function sheetNamed(name: string, sheets: readonly Sheet[]): Sheet {
  const sheet = sheets.find((candidate) => foldName(candidate.name) === foldName(name));
  if (sheet) return sheet;
  throw new ParlourError("unknown-sheet", `The workbook has no sheet ${quote(name)}. It has ${namesOf(sheets)}.`);
}

function namesOf(sheets: readonly Sheet[]): string {
  return sheets.map(({ name }) => quote(name)).join(", ");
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
