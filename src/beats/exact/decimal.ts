import { limitError, ParlourError } from "../../core/errors.ts";
import { LIMITS } from "../limits.ts";
import { divide, type Fraction, formatFraction, fraction, magnitude } from "./fraction.ts";

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const LARGEST_SIMPLE_BOTTOM = 1e6;

/** The exact value of `-1.25`, `3e-4` or `2/3`. Anything else is undefined. */
export function parseExact(text: string): Fraction | undefined {
  const slash = text.indexOf("/");
  if (slash < 0) return parseDecimal(text);
  const top = parseDecimal(text.slice(0, slash).trim());
  const bottom = parseDecimal(text.slice(slash + 1).trim());
  return top && bottom && bottom.top > 0n ? divide(top, bottom) : undefined;
}

function parseDecimal(text: string): Fraction | undefined {
  const [matched, sign = "", whole = "", decimals = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (matched === undefined) return undefined;
  if (whole.length + decimals.length + Math.abs(Number(exponent)) > LIMITS.digits) {
    throw limitError("The number", LIMITS.digits, "digits");
  }
  const digits = BigInt(sign + whole + decimals);
  const shift = Number(exponent) - decimals.length;
  return shift >= 0 ? fraction(digits * 10n ** BigInt(shift)) : fraction(digits, 10n ** BigInt(-shift));
}

/** The fraction that a programmer meant by a float: a tenth for `0.1`, and a third for `1 / 3`. */
export function fromNumber(value: number): Fraction {
  if (Number.isSafeInteger(value)) return fraction(BigInt(value));
  const exact = Number.isFinite(value) ? (simpleFraction(value) ?? parseDecimal(String(value))) : undefined;
  if (!exact) throw new ParlourError("bad-number", `${value} is not a finite number.`);
  return exact;
}

/** Walks the convergents of the continued fraction. */
function simpleFraction(value: number): Fraction | undefined {
  let [top, bottom, lastTop, lastBottom] = [1, 0, 0, 1];
  for (let rest = value; Math.abs(top) < 1e9; rest = 1 / (rest - Math.floor(rest))) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom];
    if (bottom > LARGEST_SIMPLE_BOTTOM || Math.abs(top) >= 1e9) break;
    if (top / bottom === value) return fraction(BigInt(top), BigInt(bottom));
  }
  return undefined;
}

/** How many decimals the value takes, or undefined if they never end. */
export function decimalPlaces({ bottom }: Fraction): number | undefined {
  let rest = bottom;
  let twos = 0;
  let fives = 0;
  for (; rest % 2n === 0n; rest /= 2n) twos++;
  for (; rest % 5n === 0n; rest /= 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : undefined;
}

/** A decimal where one is exact, and otherwise a fraction. */
export function formatExact(value: Fraction): string {
  const places = decimalPlaces(value);
  if (!places) return formatFraction(value);
  const digits = String((magnitude(value.top) * 10n ** BigInt(places)) / value.bottom).padStart(places + 1, "0");
  return `${value.top < 0n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
