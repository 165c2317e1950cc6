import { planRelation } from "../../beats/index.ts";
import { formatCsv } from "../../core/csv.ts";
import { ParlourError } from "../../core/errors.ts";
import { isWorkbook, readSheets } from "../../core/sheet.ts";
import { decodeText } from "../../core/text.ts";

/** A file as text for the editor, so that a fault in a workbook can be mended there too. */
export async function textOfFile(bytes: Uint8Array): Promise<string> {
  if (!isWorkbook(bytes)) return decodeText(bytes);
  const [sheets, { tables }] = await Promise.all([readSheets(bytes), planRelation(bytes)]);
  const rows = Array.from(sheets.find(({ tab }) => tab === tables[0]?.tab)?.rows ?? [], ({ cells }) => cells);
  if (rows.length === 0) throw new ParlourError("not-a-chart", "The workbook is empty.");
  const needsQuotes = rows.some((cells) => cells.some((cell) => /[\t\n"]/.test(cell)));
  return needsQuotes ? formatCsv(rows) : rows.map((cells) => `${cells.join("\t")}\n`).join("");
}
