import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { SoupCensus } from "./census.ts";

/** A census as apgsearch's log file. `program` goes on its first line, where apgsearch gives its own version. */
export function formatCensusLog(census: SoupCensus, program = "parlour"): string {
  const { root, rule, symmetry, soups, objects, samples } = census;
  // Of two with the same count, apgsearch puts the later code first.
  const counts = Object.entries(census.census).sort(([a, first], [b, second]) => second - first || (a < b ? 1 : -1));
  const lines = [
    `@VERSION ${program}`,
    `@MD5 ${bytesToHex(md5(utf8ToBytes(root)))}`,
    `@ROOT ${root}`,
    `@RULE ${apgsearchRule(rule)}`,
    `@SYMMETRY ${symmetry}`,
    `@NUM_SOUPS ${soups}`,
    `@NUM_OBJECTS ${objects}`,
    "",
    "@CENSUS TABLE",
    ...counts.map(([code, count]) => `${code} ${count}`),
    "",
    "@SAMPLE_SOUPIDS",
    ...counts.map(([code]) => [code, ...(samples[code] ?? [])].join(" ")),
  ];
  return `${lines.join("\n")}\n`;
}

/** Such as b3s23, or g4b2s345 for Generations. Other rules keep their names. */
function apgsearchRule(name: string): string {
  const generations = name.replace(/^([\da-z-]*)\/([\da-z-]*)\/(\d+)$/, "g$3b$2s$1");
  return generations.replace(/^B([\da-z-]*)\/S([\da-z-]*)(H?)$/, (_, birth, survival, hex) =>
    `b${birth}s${survival}${hex}`.toLowerCase(),
  );
}
