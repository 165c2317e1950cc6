import { check, type Expected, isRecord, show } from "../core/arguments.ts";
import { ParlourError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";

/** The values that each option may take. */
export type Ranges<Options> = { readonly [Name in keyof Options]: Expected };

/** Any of the options, each of which may also be `undefined`. */
export type Optional<Options> = { readonly [Name in keyof Options]?: Options[Name] | undefined };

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

export function checkValue(name: string, value: unknown, range: Expected): void {
  check(`"${name}"`, value, range, "bad-option");
}

export function checkedAction(action: unknown, count: number): number {
  if (typeof action === "number" && action >>> 0 === action && action < count) return action;
  throw new ParlourError("bad-action", `An action is a whole number from 0 to ${count - 1}, not ${show(action)}.`);
}
