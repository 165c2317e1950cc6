import { ParlourError } from "../core/errors.ts";
import { parseNumber } from "../core/numbers.ts";
import { quote } from "../core/text.ts";
import { fromNumber, parseExact } from "./exact/decimal.ts";
import type { Fraction } from "./exact/fraction.ts";

/** An option's value, given as a number or as text such as "0.5", "0,5", "1/3" or "2%". */
export function amountOf(given: number | string, name: string): { value: Fraction; percent: boolean } {
  const written = typeof given === "string" ? parseNumber(given, ".") : undefined;
  const value = typeof given === "number" ? fromNumber(given) : parseExact(written?.exact ?? given);
  if (value && value.top >= 0n) return { value, percent: written?.percent ?? false };
  throw new ParlourError("bad-option", `${name} must be a number of 0 or more, not ${quote(String(given))}.`);
}
