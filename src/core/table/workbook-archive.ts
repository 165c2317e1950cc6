// The xlsx library unpacks whatever it is given and fills every gap between cells, so sizes are checked first.
import { limitError, ParlourError } from "../errors.ts";
import { TABLE_LIMITS } from "./model.ts";

/** Deflate packs at most about 1,000 to 1, so this many bytes cannot overshoot the limit by much. */
const STEP = 16_384;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)([^"'<>]*)["'](?=[^<>]{0,200}(\/)>|)/g;
const SAVE_AS = "Save it as xlsx or CSV.";

export function unreadableWorkbook(): ParlourError {
  return new ParlourError("bad-workbook", `The file is a damaged workbook, or another kind of archive. ${SAVE_AS}`);
}

/** The workbook packed again without compression, so that the library sees only what was checked. */
export async function checkedWorkbook(bytes: Uint8Array): Promise<ArrayBuffer> {
  if (bytes[0] !== 0x50) throw unsupported("an old .xls workbook, or one with a password");
  const { zipSync } = await import("fflate");
  const parts = await unpack(bytes);
  if (parts.has("content.xml")) throw unsupported("an OpenDocument (.ods) file");
  const cells = [...parts.values()].reduce((sum, xml) => sum + gridSize(xml), 0);
  if (cells > TABLE_LIMITS.workbookCells) throw limitError("The workbook", TABLE_LIMITS.workbookCells, "cells");
  const files = [...parts].map(([name, xml]) => [name, new TextEncoder().encode(withErrorsAsText(xml))]);
  return zipSync(Object.fromEntries(files), { level: 0, mtime: "2000-01-01" }).buffer as ArrayBuffer;
}

function unsupported(kind: string): ParlourError {
  return new ParlourError("unsupported-format", `The file is ${kind}, which Parlour cannot read. ${SAVE_AS}`);
}

/** The archive's XML files by name. It counts what really comes out, because the stated sizes can be false. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const { Unzip, UnzipInflate } = await import("fflate");
  const limit = TABLE_LIMITS.unpackedWorkbookBytes;
  const parts = new Map<string, string>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = "";
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > limit) throw limitError("The unpacked workbook", limit, "bytes");
      xml += decoder.decode(chunk, { stream: !final });
      if (final) parts.set(file.name, xml);
      if (parts.size > TABLE_LIMITS.workbookParts)
        throw limitError("The workbook", TABLE_LIMITS.workbookParts, "parts");
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP)
      archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch (error) {
    throw error instanceof ParlourError ? error : unreadableWorkbook();
  }
  return parts;
}

/** The library would read a cell such as #DIV/0! as blank, and a blank can mean something. */
function withErrorsAsText(xml: string): string {
  return xml.replace(/ t="e"(?=[^<>]{0,200}>)/g, ' t="str"');
}

/** The cells of the rectangle from A1 to a sheet's farthest value, and one for each row that is only formatted. */
function gridSize(xml: string): number {
  let lastRow = 0;
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", digits = "", isEmpty] of xml.matchAll(ADDRESS)) {
    lastRow = Math.max(lastRow, Number(digits) || 0);
    if (isEmpty || letters === "") continue;
    rows = lastRow;
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns + lastRow - rows;
}

function columnNumber(letters: string): number {
  let column = 0;
  for (let at = 0; at < letters.length; at++) column = column * 26 + letters.charCodeAt(at) - 64;
  return column;
}
