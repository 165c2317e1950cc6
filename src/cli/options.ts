import { InvalidArgumentError, Option } from "commander";
import { limitError } from "../core/errors.ts";

export function jsonOption(): Option {
  return new Option("--json", "print the result as one JSON document");
}

export function seedOption(description = "seed for the random generator"): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber());
}

/** A parser for an option that takes a whole number in a range, with or without thousands commas. */
export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(",", "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most >= Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** The same where the top of the range is one of the stated limits. To pass that is bad input, and not bad usage. */
export function limitedNumber(least: number, limit: number, unit: string): (text: string) => number {
  return (text) => {
    const value = wholeNumber(least, Number.POSITIVE_INFINITY)(text);
    if (value > limit) throw limitError(text, limit, unit);
    return value;
  };
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
