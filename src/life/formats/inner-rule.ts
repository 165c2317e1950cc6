import { WHOLE_RLE_HEADER } from "./detect.ts";
import { HASH, isLineEnd, isSpace, Source } from "./source.ts";

export interface InnerRule {
  readonly name: string;
  readonly text: string;
}

const AT_SIGN = 0x40;
const SPACE = 0x20;
const MOST_AT_SIGNS = 100_000;

/** Separates a pattern from a rule file that sits above its header or below its cells. Lines keep their numbers. */
export function withoutInnerRule(bytes: Uint8Array): { bytes: Uint8Array; ruleFile?: InnerRule } {
  const start = startOfRule(bytes);
  if (start === undefined) return { bytes };
  const source = new Source(bytes, start);
  const name = source.glance().split(/\s+/)[1] ?? "";
  const end = endOfRule(source);
  const ruleFile = { name, text: `${new Source(bytes, start).textUpTo(end).trimEnd()}\n` };
  if (end < bytes.length) {
    const blanked = bytes.map((byte, at) => (at >= start && at < end && !isLineEnd(byte) ? SPACE : byte));
    return { bytes: blanked, ruleFile };
  }
  // A rule file alone is left whole, so that it is refused as what it is.
  return new Source(bytes.subarray(0, start)).skipBlanks() ? { bytes: bytes.subarray(0, start), ruleFile } : { bytes };
}

function startOfRule(bytes: Uint8Array): number | undefined {
  let at = bytes.indexOf(AT_SIGN);
  for (let seen = 0; at >= 0 && seen < MOST_AT_SIGNS; seen++, at = bytes.indexOf(AT_SIGN, at + 1)) {
    let before = at - 1;
    while (isSpace(bytes[before])) before--;
    if (isLineEnd(bytes[before]) && /^@RULE\s+\S/i.test(new Source(bytes, at).glance())) return at;
  }
  return undefined;
}

/** A rule above a pattern ends at the pattern's header. One below it may quote other patterns in its description. */
function endOfRule(source: Source): number {
  const above = new Source(source.bytes);
  while (above.skipBlanks() === HASH) above.skipLine();
  const isAbove = above.at === source.at;
  let hasDefinition = false;
  while (isAbove && source.skipBlanks() !== undefined) {
    const first = String.fromCharCode(source.bytes[source.at] ?? 0);
    const line = "@#xX".includes(first) ? source.glance() : "";
    hasDefinition ||= /^@(TABLE|TREE)/i.test(line);
    if (hasDefinition && (WHOLE_RLE_HEADER.test(line) || /^#CXRLE/i.test(line))) return source.at;
    source.skipLine();
  }
  return source.bytes.length;
}
