// Opens a score file, and tells what kind it is.
import { limitError } from "../../core/errors.ts";
import { SHEET_LIMITS, type Sheet } from "../../core/sheet/model.ts";
import { isWorkbook, parseSheet, readSheets } from "../../core/sheet.ts";
import { decodeText } from "../../core/text.ts";
import { isLaneLog } from "../lane/log.ts";
import { type Document, parseDocuments } from "./documents.ts";
import { jsonDocuments } from "./json.ts";
import type { ReadScoresOptions } from "./record.ts";

export type Source =
  | { readonly kind: "sheets"; readonly sheets: readonly Sheet[] }
  | { readonly kind: "documents"; readonly documents: Iterable<Document> }
  | { readonly kind: "lane-log"; readonly bytes: Uint8Array };

const YAML =
  /^(?:---[ \t]*$|[ \t]*(?:- +)?(?:games|frames|balls|rolls|marks|scores|bowlers|players):(?:\s|$)|[ \t]*- +[\w ]+:\s|[^\s,].{0,60}:[ \t]*\r?\n[ \t]*- )/im;
/** A line of dashes is Markdown's rule too. */
const MARKDOWN_TABLE = /^\|?(?: ?:?-+:? ?\|){2}/m;

export async function openScores(bytes: Uint8Array, { file = "", sheet }: ReadScoresOptions): Promise<Source> {
  if (bytes.length > SHEET_LIMITS.bytes) throw limitError("The file", SHEET_LIMITS.bytes, "bytes");
  if (isWorkbook(bytes)) return { kind: "sheets", sheets: await readSheets(bytes, sheet) };
  const text = decodeText(bytes);
  const start = text.slice(0, 4000);
  if (isLaneLog(text)) return { kind: "lane-log", bytes };
  if (/^\s*(?:\{|\[\s*[[{"\d\]])/.test(start)) return { kind: "documents", documents: jsonDocuments(text) };
  const isYaml =
    /\.ya?ml$/i.test(file) || (!/\.(?:csv|tsv)$/i.test(file) && YAML.test(start) && !MARKDOWN_TABLE.test(start));
  return isYaml
    ? { kind: "documents", documents: await parseDocuments(text) }
    : { kind: "sheets", sheets: [parseSheet(text)] };
}
