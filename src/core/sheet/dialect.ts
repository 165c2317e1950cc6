import { splitLines } from "../text.ts";

export interface Dialect {
  readonly separator: string;
  /** How many cells most rows have. */
  readonly width: number;
}

/** The rarer that a character is inside a cell, the earlier it stands. */
const SEPARATORS = ["\t", ";", "|", ","];

const QUOTED_CELL = /(?<=^|[,;|\s])"[^"]*(?:""[^"]*)*"(?=[,;|\s]|$)/g;
const DECIMAL_COMMA_CELL = /(?<=^|[;|\s])[-+−]?\d[\d.]{0,20},\d+%?(?=[;|\s]|$)/g;

interface Evidence extends Dialect {
  readonly linesWithIt: number;
  readonly linesOfThatWidth: number;
}

/** The separator that a first line such as `sep=;` names for Excel. */
export function declaredSeparator(line: string): string | undefined {
  return /^"?sep=(.)"?[,;\s]*$/i.exec(line)?.[1];
}

/** How the first lines of a text are separated, or nothing if only spaces separate them. */
export function detectDialect(sample: readonly string[]): Dialect | undefined {
  const lines = withoutQuotedCells(sample).map(withoutLookalikes);
  const declared = declaredSeparator(sample[0] ?? "");
  if (declared) return weigh(declared, lines.slice(1));

  const candidates = SEPARATORS.map((separator) => weigh(separator, lines)).filter(
    // One comma in a title does not make a CSV file.
    ({ separator, linesWithIt }) => linesWithIt > 1 || lines.at(-1)?.includes(separator),
  );
  const mostLines = Math.max(...candidates.map(({ linesWithIt }) => linesWithIt));
  if (candidates[0]?.linesWithIt === mostLines) return candidates[0];
  return candidates.sort((a, b) => b.linesOfThatWidth - a.linesOfThatWidth || b.linesWithIt - a.linesWithIt)[0];
}

/** The lines with each quoted cell blanked out, since it can hold anything, even line breaks. */
export function withoutQuotedCells(sample: readonly string[]): string[] {
  return splitLines(sample.join("\n").replace(QUOTED_CELL, "_"));
}

/** Blanks out what only looks like a separator: decimal commas, and tabs that pad a cell. */
function withoutLookalikes(padded: string): string {
  const line = padded.trim().replace(/([,;])\t+/g, "$1");
  const hasDecimalCommas = /[;|\t]/.test(line) || (line.match(DECIMAL_COMMA_CELL)?.length ?? 0) > 1;
  return hasDecimalCommas ? line.replace(DECIMAL_COMMA_CELL, "_") : line;
}

function weigh(separator: string, lines: readonly string[]): Evidence {
  const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
  const linesOf = (width: number): number => widths.filter((other) => other === width).length;
  const [width = 1] = widths.toSorted((a, b) => linesOf(b) - linesOf(a) || b - a);
  return { separator, width, linesWithIt: widths.length, linesOfThatWidth: linesOf(width) };
}
