// The xlsx library unpacks whatever it is given, so sizes are checked first.
import { Unzip, UnzipInflate } from "fflate";
import { limitError, ParlourError } from "../errors.ts";
import { SHEET_LIMITS } from "./model.ts";

/** Deflate packs at most about 1,000 to 1, so this many bytes cannot overshoot the limit by much. */
const STEP = 16_384;
const SAVE_AS = "Save it as xlsx or CSV.";

export function unreadableWorkbook(): ParlourError {
  return new ParlourError("bad-workbook", `The file is a damaged workbook, or another kind of archive. ${SAVE_AS}`);
}

function unsupported(kind: string): ParlourError {
  return new ParlourError("unsupported-format", `The file is ${kind}, which Parlour cannot read. ${SAVE_AS}`);
}

/** The archive's XML files by name. It counts what really comes out, because the stated sizes can be false. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  if (bytes[0] !== 0x50) throw unsupported("an old .xls workbook, or one with a password");
  const limit = SHEET_LIMITS.unpackedWorkbookBytes;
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
      if (parts.size > SHEET_LIMITS.workbookParts)
        throw limitError("The workbook", SHEET_LIMITS.workbookParts, "parts");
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
  if (parts.has("content.xml")) throw unsupported("an OpenDocument (.ods) file");
  return parts;
}
