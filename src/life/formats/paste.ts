import { limitError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { holdsPattern } from "./detect.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { Source } from "./source.ts";

/** A larger file is searched for fences and tags only if it starts with one, since searching means decoding all of it. */
const LARGEST_PASTE = 2 ** 20;
const LARGEST_WRAPPED_FILE = 2 ** 24;
const MOST_MARKS = 1000;

const MARKS = [
  /`{3,}[\w-]*[ \t]*$/,
  /^[ \t]*~{3,}[\w-]*[ \t]*$/,
  /`+/,
  /\[\/?(?:code|quote|pre|viewer)(?:[= ][^\]\r\n]{0,200})?\]/,
  /<\/?(?:code|pre|textarea)(?: [^>\r\n]{0,200})?>/,
  /^[ \t]*code:(?:[ \t]*select all)?/,
];
/** Comment lines are matched only so that the marks inside them are passed over. */
const COMMENT_OR_MARK = new RegExp(
  `(^[ \\t]*(?:#(?!L )|!|@RULE ).*)|${MARKS.map((mark) => mark.source).join("|")}`,
  "gim",
);
const CLOSING_MARK = /^\s*(```|~~~|[[<]\/)/;
const QUOTING_OR_ODD_SPACE = /^[ \t]*>[> \t]*|[\u00A0\u2000-\u200B\u202F\u3000\uFEFF]/gm;

/** A file as 8-bit text without a byte-order mark or the wrapping of a paste. Lines keep their numbers. */
export function unwrapped(file: Uint8Array): Uint8Array {
  const bytes = asEightBitText(file);
  if (!mayBeWrapped(bytes)) return bytes;
  const text = decodeText(bytes);
  const bare = firstPatternIn(text.replace(QUOTING_OR_ODD_SPACE, (found) => " ".repeat(found.length)));
  return bare === text ? bytes : new TextEncoder().encode(bare);
}

/** Cells are read from bytes, so a file that starts as ASCII need not be decoded. */
function asEightBitText(bytes: Uint8Array): Uint8Array {
  const isWide = bytes.subarray(0, 64).includes(0);
  if (isWide && bytes.length > PATTERN_LIMITS.utf16Bytes)
    throw limitError("A file that is not 8-bit text", PATTERN_LIMITS.utf16Bytes, "bytes");
  return isWide || (bytes[0] ?? 0) >= 0x80 ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}

function mayBeWrapped(bytes: Uint8Array): boolean {
  if (bytes.length <= LARGEST_PASTE) return true;
  const source = new Source(bytes);
  source.skipBlanks();
  return bytes.length <= LARGEST_WRAPPED_FILE && !/^(#|!|x\s*=|\[M2\])/i.test(source.glance());
}

/** Of the stretches between fences and tags, the first that holds a pattern, or else the last with anything in it. */
function firstPatternIn(text: string): string {
  const stretches = [...stretchesOf(text)].filter(([start, end]) => /\S/.test(text.slice(start, end)));
  if (stretches.length === 0) return text;
  const isPattern = ([start, end]: [number, number]): boolean =>
    start < LARGEST_PASTE && holdsPattern(new TextEncoder().encode(text.slice(start, end)));
  const [start, end] = (stretches.length > 1 && stretches.find(isPattern)) || (stretches.at(-1) ?? [0, text.length]);
  return text.slice(0, start).replace(/[^\r\n]+/g, (line) => " ".repeat(line.length)) + text.slice(start, end);
}

function* stretchesOf(text: string): Generator<[start: number, end: number]> {
  let start = 0;
  let marks = 0;
  let inRuleFile = false;
  for (const { 0: mark, 1: comment, index } of text.matchAll(COMMENT_OR_MARK)) {
    inRuleFile ||= /^\s*@/.test(comment ?? "");
    // A rule file's description and icons can hold any text, so only a closing fence or tag ends a pasted one.
    if (comment !== undefined || (inRuleFile && !(marks > 0 && CLOSING_MARK.test(mark)))) continue;
    inRuleFile = false;
    yield [start, index];
    start = index + mark.length;
    if (++marks === MOST_MARKS) break;
  }
  yield [start, text.length];
}
