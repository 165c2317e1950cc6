import { limitError, ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { PATTERN_LIMITS } from "./limits.ts";

const PLAIN = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d*?)0*)?e\+?(\d+)$/i;
const POWER = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/;

/** Reads a number of generations, exactly: `1000`, `1,000`, `1e12`, `2.5e6` or `2^64`. */
export function parseGenerations(text: string): bigint {
  const { digits } = PATTERN_LIMITS;
  const count = text.length > 2 * digits ? undefined : valueIn(text.trim());
  if (count === undefined || String(count).length > digits)
    throw limitError("The number of generations", digits, "digits");
  return count;
}

/** Nothing, if the number is too large to work out. */
function valueIn(text: string): bigint | undefined {
  if (PLAIN.test(text)) return BigInt(text.replace(/\D/g, ""));
  const [, base, exponent] = POWER.exec(text) ?? [];
  if (base && exponent) return power(BigInt(base), Number(exponent));
  const [, whole, fraction = "", zeros] = SCIENTIFIC.exec(text) ?? [];
  if (whole && Number(zeros) >= fraction.length) {
    const scale = power(10n, Number(zeros) - fraction.length);
    return scale && BigInt(whole + fraction) * scale;
  }
  const message = `${quote(text)} is not a whole number of generations, such as 1000, 1,000, 1e12 or 2^64.`;
  throw new ParlourError("bad-generations", message);
}

function power(base: bigint, exponent: number): bigint | undefined {
  return exponent * String(base).length > 4 * PATTERN_LIMITS.digits ? undefined : base ** BigInt(exponent);
}
