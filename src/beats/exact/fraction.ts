/** In lowest terms, with a positive bottom. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export const ZERO: Fraction = { top: 0n, bottom: 1n };
export const HALF: Fraction = { top: 1n, bottom: 2n };
export const ONE: Fraction = { top: 1n, bottom: 1n };

const LARGEST_EXACT_FLOAT = 2n ** 53n;

export function fraction(top: bigint, bottom = 1n): Fraction {
  if (bottom === 1n) return { top, bottom };
  const divisor = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
  return { top: top / divisor, bottom: bottom / divisor };
}

export function add(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
}

export function subtract(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom);
}

export function multiply(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.top, a.bottom * b.bottom);
}

export function divide(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.bottom, a.bottom * b.top);
}

export function negate({ top, bottom }: Fraction): Fraction {
  return { top: -top, bottom };
}

export function absolute(value: Fraction): Fraction {
  return value.top < 0n ? negate(value) : value;
}

export function compare(a: Fraction, b: Fraction): number {
  const difference = a.top * b.bottom - b.top * a.bottom;
  return difference < 0n ? -1 : Number(difference > 0n);
}

export function equal(a: Fraction, b: Fraction): boolean {
  return a.top === b.top && a.bottom === b.bottom;
}

export function toNumber({ top, bottom }: Fraction): number {
  return ratio(top, bottom);
}

/** `top / bottom` as a float, even where each is too large to be one. */
export function ratio(top: bigint, bottom: bigint): number {
  const above = Number(top);
  const below = Number(bottom);
  if (Number.isFinite(above) && Number.isFinite(below)) return above / below;
  const topShift = Math.max(0, bitLength(top) - 64);
  const bottomShift = Math.max(0, bitLength(bottom) - 64);
  if (top === 0n) return 0;
  return (Number(top >> BigInt(topShift)) / Number(bottom >> BigInt(bottomShift))) * 2 ** (topShift - bottomShift);
}

/** Rounded up to a multiple of four. */
export function bitLength(value: bigint): number {
  return 4 * magnitude(value).toString(16).length;
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function gcd(a: bigint, b: bigint): bigint {
  let larger = magnitude(a);
  let smaller = magnitude(b);
  while (smaller > LARGEST_EXACT_FLOAT) {
    const rest = larger % smaller;
    larger = smaller;
    smaller = rest;
  }
  return smaller === 0n ? larger : BigInt(floatGcd(Number(smaller), Number(larger % smaller)));
}

/** Floats do this several times as fast as big integers. */
function floatGcd(a: number, b: number): number {
  return b === 0 ? a : floatGcd(b, a % b);
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

export function formatFraction({ top, bottom }: Fraction): string {
  return bottom === 1n ? String(top) : `${top}/${bottom}`;
}
