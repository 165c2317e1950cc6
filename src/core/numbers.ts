import { limitError, ParlourError } from "./errors.ts";
import type { SheetFormat } from "./sheet/model.ts";
import { quote } from "./text.ts";

export type DecimalMark = "." | ",";

export interface Decimal {
  /** The number as written, so 55 for "55%". */
  readonly value: number;
  /** The same with no rounding: plain digits, with a point and a minus sign only if needed. */
  readonly exact: string;
  readonly percent: boolean;
}

/** The most digits that a number may have, once its exponent is written out. */
export const MAX_DIGITS = 100;

const NUMBER = /^([-+]?)([\d.,][\d.,' ]*)(?:e([-+]?\d+))? ?(%?)$/i;
const DIGITS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.(\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

/**
 * A number as people write it, or nothing if the text is no number. Only "1,234" and "1.234" need `mark`: without it
 * they are refused as ambiguous.
 */
export function parseNumber(text: string, mark?: DecimalMark): Decimal | undefined {
  return choose(text, readings(text, mark));
}

/** As `parseNumber`, for a count: "12.0" is 12, "1,234" can only be 1234, and "12.5" is nothing. */
export function parseWholeNumber(text: string, mark?: DecimalMark): number | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const isWhole = ({ exact, percent }: Decimal): boolean => !percent && !exact.includes(".");
  const value = choose(text, readings(text, mark).filter(isWhole))?.value;
  if (value === undefined || Number.isSafeInteger(value)) return value;
  throw limitError(`The number ${quote(text)}`, 15, "digits");
}

/** The decimal mark that a table's cells show or its format implies, or nothing if they leave it open. */
export function decimalMarkOf(cells: Iterable<string>, format?: SheetFormat): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  let commas = false;
  for (const cell of cells) {
    const digits = /[.,]/.test(cell) ? NUMBER.exec(plainSymbols(cell))?.[2]?.trim() : undefined;
    if (digits === undefined) continue;
    commas ||= digits.includes(",");
    if (DIGITS["."].test(digits) !== DIGITS[","].test(digits)) shown.add(DIGITS["."].test(digits) ? "." : ",");
  }
  if (shown.size > 0) return shown.size === 1 ? [...shown][0] : undefined;
  return format === "commas" || (format !== "semicolons" && !commas) ? "." : undefined;
}

function choose(text: string, [first, second]: readonly Decimal[]): Decimal | undefined {
  if (!first || !second || first.exact === second.exact) return first;
  const [small, large] = Math.abs(first.value) < Math.abs(second.value) ? [first, second] : [second, first];
  const fix = `Write ${large.exact} with no mark, or give the decimal a fourth place.`;
  throw new ParlourError("ambiguous-number", `${quote(text)} could be ${small.exact} or ${large.exact}. ${fix}`);
}

function readings(text: string, mark: DecimalMark | undefined): Decimal[] {
  const parts = NUMBER.exec(plainSymbols(text));
  if (!parts) return [];
  const [, sign, digits = "", exponent = "0", percent] = parts;
  const readAs = (decimalMark: DecimalMark): Decimal[] => {
    const [, whole = "", fraction = ""] = DIGITS[decimalMark].exec(digits.trim()) ?? [];
    if (whole + fraction === "") return [];
    if (whole.length + fraction.length + Math.abs(Number(exponent)) > MAX_DIGITS) {
      throw limitError(`The number ${quote(text)}`, MAX_DIGITS, "digits");
    }
    const size = writtenOut(whole.replace(/\D/g, ""), fraction, Number(exponent));
    const exact = sign === "-" && size !== "0" ? `-${size}` : size;
    return [{ value: Number(exact), exact, percent: percent === "%" }];
  };
  const asMarked = mark ? readAs(mark) : [];
  return asMarked.length > 0 ? asMarked : [...readAs("."), ...readAs(",")];
}

/** Full-width forms, typographic signs and no-break spaces as ASCII. NFKC alone would also turn 5² into 52. */
function plainSymbols(text: string): string {
  return text
    .trim()
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/[\u00A0\u2009\u202F]/g, " ")
    .replaceAll("’", "'");
}

function writtenOut(whole: string, fraction: string, exponent: number): string {
  const zeros = "0".repeat(Math.abs(exponent) + 1);
  const digits = zeros + whole + fraction + zeros;
  const point = zeros.length + whole.length + exponent;
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/^0+(?=\d)/, "").replace(/\.?0*$/, "");
}
