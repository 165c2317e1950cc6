// The xlsx library unpacks whatever it is given and fills every gap between cells, so sizes are checked first.
import { limitError, ParlourError } from "../errors.ts";
import { TABLE_LIMITS } from "./model.ts";

type Parts = Record<string, Uint8Array>;

const SAVE_AS = "Save it as xlsx or CSV.";

export function unreadableWorkbook(): ParlourError {
  return new ParlourError("bad-workbook", `The file is a damaged workbook, or another kind of archive. ${SAVE_AS}`);
}

/** The workbook packed again without compression, so that the library sees only what was checked. */
export async function checkedWorkbook(bytes: Uint8Array): Promise<ArrayBuffer> {
  if (bytes[0] !== 0x50) throw unsupported("an old .xls workbook, or one with a password");
  const { zipSync } = await import("fflate");
  const parts = await unpack(bytes);
  if ("content.xml" in parts) throw unsupported("an OpenDocument (.ods) file");
  let cells = 0;
  for (const part of Object.values(parts)) cells += gridSize(new TextDecoder().decode(part));
  if (cells > TABLE_LIMITS.workbookCells) throw limitError("The workbook", TABLE_LIMITS.workbookCells, "cells");
  return zipSync(parts, { level: 0, mtime: "2000-01-01" }).buffer as ArrayBuffer;
}

function unsupported(kind: string): ParlourError {
  return new ParlourError("unsupported-format", `The file is ${kind}, which Parlour cannot read. ${SAVE_AS}`);
}

async function unpack(bytes: Uint8Array): Promise<Parts> {
  const { unzipSync } = await import("fflate");
  const limit = TABLE_LIMITS.unpackedWorkbookBytes;
  let unpacked = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }): boolean {
        if (!/\.(xml|rels)$/.test(name)) return false;
        unpacked += originalSize;
        if (unpacked > limit) throw limitError("The unpacked workbook", limit, "bytes");
        return true;
      },
    });
  } catch (error) {
    throw error instanceof ParlourError ? error : unreadableWorkbook();
  }
}

/** The cells of the rectangle from A1 to the farthest row and column that a sheet mentions. */
function gridSize(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = "", digits] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

function columnNumber(letters: string): number {
  let column = 0;
  for (let at = 0; at < letters.length; at++) column = column * 26 + letters.charCodeAt(at) - 64;
  return column;
}
