// Money is counted in whole cents, so that every sum is exact.

const CURRENCY = /^(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}|kr\.?)\s*|\s*(?:\p{Sc}|[A-Z]{3}|kr\.?)$/gu;
/** A point may group thousands only beside a decimal comma, or 3.333 would pass for a large sum. */
const AMOUNTS = [/^(\d*|[1-9]\d{0,2}(?:[,'\s]\d{3})+)(?:\.(\d\d?))?$/, /^(\d+|[1-9]\d{0,2}(?:[.'\s]\d{3})+),(\d\d?)$/];
const MOST_CENTS = 1_000_000_000;

/** The cents in an amount as people write it, such as `$1,200.50` or `12,50 €`. Nothing, if it is no whole number of cents. */
export function parseCents(text: string): number | undefined {
  const unsigned = text.trim().replace(/^(\p{Sc}?)[-−]|^\((.*)\)$/u, "$1$2");
  const digits = unsigned.replace(CURRENCY, "");
  const [, whole = "", fraction = ""] = AMOUNTS.map((amount) => amount.exec(digits)).find(Boolean) ?? [];
  const cents = Number(whole.replace(/\D/g, "") + fraction.padEnd(2, "0"));
  if (whole + fraction === "" || cents > MOST_CENTS) return undefined;
  return unsigned === text.trim() ? cents : 0 - cents;
}

/** Cents as an amount with two decimals and no currency, such as `1,200.50`. */
export function formatCents(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ",")}.${digits.slice(-2)}`;
}

/** An amount in the bylaws has at most two decimals, so rounding gives its cents exactly. */
export function centsOf(amount = 0): number {
  return Math.round(amount * 100);
}
