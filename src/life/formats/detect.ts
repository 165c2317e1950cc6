import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { HASH, Source } from "./source.ts";

/** The pattern formats that are text. */
export type TextFormat = "rle" | "plaintext" | "life-1.05" | "life-1.06" | "macrocell" | "mcell" | "apgcode";

/** The formats that can be read. dblife counts as plaintext. */
export type PatternFormat = TextFormat | "png";

export const RLE_HEADER = /^x\s*=/i;
export const WHOLE_RLE_HEADER = /^x\s*=\s*\d+\s*,?\s*y\s*=\s*\d/i;
const RLE_CELLS = /^(?:[\s\d$.boxyzA-X]|[p-w](?![^A-X]))+!?/;
const LOOKAHEAD = 4096;
const RLE3_HEADER = /^3D\s+[a-z]+\s*=/i;
const PICTURE_ROW = /^[.Oo*]+$/;
export const COORDINATES = /^([-+]?\d+)[\s,]+([-+]?\d+)$/;
const APGCODE =
  /^((https?:\/\/)?catagolue\.[\w.]+\/object\/)?(x[spq]\d+_|(yl\d+|ov|zz|methuselah|messless|megasized)_|pathological$)/i;

const SIGNATURES: readonly (readonly [RegExp, TextFormat])[] = [
  [/^\[M2\]/i, "macrocell"],
  [/^#Life\s*1\.06/i, "life-1.06"],
  [/^#MCell/i, "mcell"],
  [/^! ?Name:/i, "plaintext"],
];

/** Tells the format from the content alone. Prose above a line that only a pattern would have is passed over. */
export function detectFormat(bytes: Uint8Array): TextFormat {
  const format = formatOf(bytes);
  if (format) return format;
  throw refusal(bytes);
}

/** Stricter than `detectFormat`: prose can start with "!" or hold nothing but an "O". */
export function holdsPattern(bytes: Uint8Array): boolean {
  const format = formatOf(bytes);
  return format === "plaintext"
    ? /^[ \t]*[.O*o]{2,}[ \t]*$/m.test(new Source(bytes).textUpTo(2 ** 16))
    : format !== undefined;
}

function formatOf(bytes: Uint8Array): TextFormat | undefined {
  const source = new Source(bytes);
  const { commentLines } = PATTERN_LIMITS;
  let inBlocks = false;
  let inProse = false;
  for (let lines = 0; source.skipBlanks() !== undefined; lines++) {
    if (lines > commentLines && inProse) return undefined;
    if (lines > commentLines) throw source.pastLimit("The file", commentLines, "comment lines");
    const line = source.glance();
    const signed = SIGNATURES.find(([signature]) => signature.test(line));
    if (signed) return signed[1];
    if (RLE3_HEADER.test(line)) return undefined;
    if (/^#Life\s*\d/i.test(line)) inProse = false;
    if (line.startsWith("#")) inBlocks ||= /^#(Life\s*\d|P\b)/i.test(line);
    else if ((inProse ? WHOLE_RLE_HEADER : RLE_HEADER).test(line)) return "rle";
    else if (inBlocks && !inProse) return formatOfBlocks(line, source);
    else if (!inProse) {
      const format = formatOfCells(line, source);
      if (format) return format;
      inProse = true;
    }
    source.skipLine();
  }
  return inBlocks && !inProse ? "life-1.05" : undefined;
}

function formatOfBlocks(line: string, source: Source): TextFormat {
  if (COORDINATES.test(line)) return "life-1.06";
  return startsRleCells(source) && /[bo]/.test(line) ? "rle" : "life-1.05";
}

function formatOfCells(line: string, source: Source): TextFormat | undefined {
  if (line.startsWith("!")) return "plaintext";
  if (APGCODE.test(line)) return "apgcode";
  if (startsRleCells(source)) return "rle";
  return PICTURE_ROW.test(line) ? "plaintext" : undefined;
}

/** Words such as "boo" and "NO" are made of tags too, so RLE with no header must also show a count, "$" or "!". */
export function startsRleCells(source: Source): boolean {
  const [cells = ""] = RLE_CELLS.exec(source.textUpTo(source.at + LOOKAHEAD)) ?? [];
  const line = source.glance();
  if (!cells.includes("!") && cells.length < line.length) return false;
  if (/[bo]/.test(cells)) return /\d[bo]|\$|^[bo\s]+!/.test(cells);
  return /[A-X]/.test(cells) && /\$|^(?=.*[\d.])\S+!/.test(cells);
}

function refusal(bytes: Uint8Array): ParlourError {
  const source = new Source(bytes);
  while (source.skipBlanks() === HASH) source.skipLine();
  const place = { line: source.at < bytes.length ? source.placeOf(source.at).line : 1 };
  return new ParlourError("not-a-pattern", whyNot(source.glance()), place);
}

function whyNot(line: string): string {
  if (line === "") return "There is no pattern here: the text is empty, or has only comments.";
  if (/[^\P{Cc}\t]/u.test(line) || /^(.PNG$|GIF8[79]a)/.test(line)) {
    return "This is not a text file. Of other files, only a PNG picture, a gzip or a zip can hold a pattern.";
  }
  if (/^@RULE\b/i.test(line)) return "This is a rule file with no pattern in it. Name its rule in a pattern to use it.";
  if (RLE3_HEADER.test(line)) return "This is a 3D pattern, which cannot be opened as a 2D one.";
  return `${quote(line)} starts no pattern. The formats are RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcode.`;
}
