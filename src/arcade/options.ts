import { ParlourError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";

/** The values that an option may take, and the words for them in a message. */
export interface Range {
  readonly description: string;
  includes(value: unknown): boolean;
}

export type Ranges<Options> = { readonly [Name in keyof Options]: Range };

/** Any of the options, each of which may also be `undefined`. */
export type Optional<Options> = { readonly [Name in keyof Options]?: Options[Name] | undefined };

export function whole(least: number, most: number): Range {
  return {
    description: `a whole number from ${least} to ${most}`,
    includes: (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  };
}

export function oneOf(...choices: readonly unknown[]): Range {
  return { description: choices.map(show).join(" or "), includes: (value) => choices.includes(value) };
}

export const SWITCH: Range = { description: "true or false", includes: (value) => typeof value === "boolean" };

/** Fills in the defaults. Options also come from files and other programs, so no type is taken on trust. */
export function checkedOptions<Options extends object>(
  given: unknown,
  defaults: Options,
  ranges: Ranges<Options>,
): Options {
  if (!isRecord(given)) throw new ParlourError("bad-option", `The options must be an object, not ${show(given)}.`);
  const chosen = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of chosen) {
    if (!Object.hasOwn(ranges, name)) {
      throw new ParlourError("bad-option", `There is no option ${show(name)}.${didYouMean(name, Object.keys(ranges))}`);
    }
    checkValue(name, value, ranges[name as keyof Options]);
  }
  return Object.freeze({ ...defaults, ...Object.fromEntries(chosen) });
}

export function checkValue(name: string, value: unknown, range: Range): void {
  if (!range.includes(value)) {
    throw new ParlourError("bad-option", `"${name}" must be ${range.description}, not ${show(value)}.`);
  }
}

export function checkedAction(action: unknown, count: number): number {
  if (typeof action === "number" && action >>> 0 === action && action < count) return action;
  throw new ParlourError("bad-action", `An action is a whole number from 0 to ${count - 1}, not ${show(action)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A caller's value, short enough for a message. */
export function show(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
