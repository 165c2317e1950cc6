import { locate, type Place } from "../../core/errors.ts";
import { type DecimalMark, parseNumber } from "../../core/numbers.ts";
import { parseExact } from "../exact/decimal.ts";
import { divide, type Fraction, fraction, toNumber, ZERO } from "../exact/fraction.ts";

export interface NumberCell {
  readonly kind: "number";
  readonly value: Fraction;
  readonly float: number;
  readonly percent: boolean;
  readonly games: number;
}

/** Such as `6-4`: odds or a record, as the rest of the chart shows. */
export interface ScoreCell {
  readonly kind: "score";
  readonly wins: Fraction;
  readonly losses: Fraction;
  readonly draws: Fraction;
}

export type Cell =
  NumberCell | ScoreCell | { readonly kind: "blank" } | { readonly kind: "text"; readonly text: string };

export const BLANK: Cell = { kind: "blank" };

const BLANK_MARK = /^(?:[-–—−_.?*\\/×x·]*|#?n\/?a|nan|null|none|mirror|tbd)$/i;
const WORDS: readonly [RegExp, bigint][] = [
  [/^(?:w|wins?|won)$/i, 1n],
  [/^(?:l|los[est]|loses)$/i, -1n],
  [/^(?:[dt=]|draw|tie|even)$/i, 0n],
];
const GLYPHS: Readonly<Record<string, string>> = { "½": "1/2", "¼": "1/4", "¾": "3/4" };
const SCORE = /^([\d.,]+) ?[-–—−:] ?([\d.,]+)(?: ?[-–—−] ?(\d+))?$/;
const SAMPLE_SIZE = /^(.+?) ?\((?:n ?= ?)?(\d{1,9})(?: games)?\)$/i;
const DATE = /^\d{4}-\d\d-\d\d|^\d\d?[-/.]\d\d?[-/.]\d{4}$|^\d\d?-[a-z]{3}(?:-\d+)?$|^[a-z]{3}-\d\d?$/i;
const LONGEST_CELL = 1000;

export type CellReader = (text: string | undefined, place?: Place) => Cell;

/** Remembers what it has read, since a chart repeats a few values many times. */
export function cellReader(mark: DecimalMark | undefined, readsWords: boolean): CellReader {
  const known = new Map<string, Cell>();
  return (text = "", place = {}) => {
    try {
      const cell = known.get(text) ?? ((readsWords && readWord(text)) || readCell(text, mark));
      known.set(text, cell);
      return cell;
    } catch (error) {
      throw locate(error, place);
    }
  };
}

export function numberCell(value: Fraction, percent = false, games = 0): NumberCell {
  return { kind: "number", value, float: toNumber(value), percent, games };
}

export function isBlank(text: string): boolean {
  return BLANK_MARK.test(text);
}

/** Whether the text is a rate or a record in any of its forms, with either decimal mark. */
export function isFigure(text: string): boolean {
  return holdsValue(readCell(text.replaceAll(",", ""), ".")) || holdsValue(readCell(text.replaceAll(".", ""), ","));
}

export function holdsValue(cell: Cell): cell is NumberCell | ScoreCell {
  return cell.kind === "number" || cell.kind === "score";
}

export function floatOf(cell: Cell): number | undefined {
  if (cell.kind === "blank" || cell.kind === "text") return undefined;
  return cell.kind === "number" ? cell.float : toNumber(cell.wins);
}

/** A spreadsheet turns `6-4` into the 4th of June. */
export function looksLikeDate(text: string): boolean {
  return DATE.test(text);
}

/** Whether the results are words such as W and L. Among numbers, those are more likely names. */
export function isInWords(cells: readonly string[]): boolean {
  const words = cells.filter((text) => text.length <= 5 && readWord(text)).length;
  return words > 0 && words > cells.filter((text) => /^\W?\d/.test(text)).length;
}

function readWord(text: string): Cell | undefined {
  const word = /^\d/.test(text) ? undefined : WORDS.find(([pattern]) => pattern.test(text));
  return word && numberCell(fraction(word[1]));
}

function readCell(text: string, mark: DecimalMark | undefined): Cell {
  if (isBlank(text)) return BLANK;
  const simple = mark === "." && /^-?[\d.]+$/.test(text) ? parseExact(text) : undefined;
  if (simple) return numberCell(simple);
  const plain = parseNumber(text, mark);
  if (plain) return numberCell(parseExact(plain.exact) ?? ZERO, plain.percent);
  if (text.length > LONGEST_CELL || looksLikeDate(text)) return { kind: "text", text };
  return readScore(text, mark) ?? readDecorated(text, mark) ?? { kind: "text", text };
}

function exact(text: string | undefined, mark: DecimalMark | undefined): Fraction | undefined {
  const number = text === undefined ? undefined : parseNumber(text, mark);
  return number && parseExact(number.exact);
}

function readScore(text: string, mark: DecimalMark | undefined): Cell | undefined {
  const [, won, lost, drawn = "0"] = SCORE.exec(text) ?? [];
  const [wins, losses, draws] = [won, lost, drawn].map((part) => exact(part, mark));
  return wins && losses && draws && { kind: "score", wins, losses, draws };
}

/** A fraction, a multiplier such as `2×`, or a rate with its sample, as in `55% (120)`. */
function readDecorated(text: string, mark: DecimalMark | undefined): Cell | undefined {
  const [, rate = text, games = "0"] = SAMPLE_SIZE.exec(text) ?? [];
  const bare = rate.replace(/^×|[x×]$/, "").replace(/^[½¼¾]$/, (glyph) => GLYPHS[glyph] ?? glyph);
  const [above, below = "1", more] = bare.split("/");
  const [top, bottom] = [exact(above, mark), exact(below, mark)];
  if (!top || !bottom || bottom.top <= 0n || more !== undefined) return undefined;
  return numberCell(divide(top, bottom), bare.endsWith("%"), Number(games));
}
