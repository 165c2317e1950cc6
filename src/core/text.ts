/** Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points. */
const WINDOWS_1252_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

const LINE_END = /[\r\n]/g;

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = markedEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

/** Digits, spaces and Latin letters have a zero high byte, so UTF-16 shows as zeros on one side of its pairs. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const pairs = Math.min(bytes.length >> 1, 2048);
  let lead = 0;
  for (let pair = 0; pair < pairs; pair++) lead += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  if (Math.abs(lead) <= pairs / 4) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** Node 20's own decoder turns 0x80 to 0x9F, which hold ’, – and €, into control characters. */
function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  for (let at = 0; at < units.length; at++) {
    const extra = (units[at] ?? 0) - 0x80;
    if (extra >= 0 && extra < WINDOWS_1252_EXTRAS.length) units[at] = WINDOWS_1252_EXTRAS.charCodeAt(extra);
  }
  return new TextDecoder("utf-16le").decode(units);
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

export function endOfLine(text: string, from: number): number {
  LINE_END.lastIndex = from;
  return LINE_END.test(text) ? LINE_END.lastIndex - 1 : text.length;
}

export function startOfNextLine(text: string, end: number): number {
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
