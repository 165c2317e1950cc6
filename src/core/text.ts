import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

const LINE_END = /[\r\n]/g;

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (encoding) return legacyHookDecode(bytes, encoding);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}

/** Digits, spaces and Latin letters have a zero high byte, so UTF-16 shows as zeros on one side of its pairs. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const pairs = Math.min(bytes.length >> 1, 2048);
  let lead = 0;
  for (let pair = 0; pair < pairs; pair++) lead += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  if (Math.abs(lead) <= pairs / 4) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** The lines of a text, under any mix of line endings. A final ending starts no new line. */
export function splitLines(text: string): string[] {
  return [...eachLine(text)];
}

/** As `splitLines`, but one line at a time, for a text too large to hold twice. */
export function* eachLine(text: string): Generator<string> {
  let start = text.startsWith("\uFEFF") ? 1 : 0;
  while (start < text.length) {
    const end = endOfLine(text, start);
    yield text.slice(start, end);
    start = startOfNextLine(text, end);
  }
}

function endOfLine(text: string, from: number): number {
  LINE_END.lastIndex = from;
  return LINE_END.test(text) ? LINE_END.lastIndex - 1 : text.length;
}

function startOfNextLine(text: string, end: number): number {
  return end + (text.startsWith("\r\n", end) ? 2 : 1);
}

/** A name fit to show: accents composed, invisible characters gone, and single plain spaces inside only. */
export function tidyName(name: string): string {
  return name
    .replace(/[^\P{Cc}\s]|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** A key under which spellings of one name agree, whatever their case, accents, spacing, dashes and apostrophes. */
export function foldName(name: string): string {
  return tidyName(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .normalize("NFC");
}

/** A piece of the input as a message quotes it, cut short if it is long. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`;
}
