// The one way to check what a caller passed in. Plain JavaScript has no compiler to catch a wrong kind of value,
// which would otherwise end in a TypeError deep inside, or in a wrong answer.
import { ParlourError } from "./errors.ts";

/** What a value must be. */
export interface Expected {
  /** To follow "must be", as in "a whole number". */
  readonly wanted: string;
  accepts(value: unknown): boolean;
  /** Checks the fields or the items of a value that was accepted. */
  checkParts?(name: string, value: never): void;
  /** Turns another spelling of an argument into the one that is checked and passed on. */
  tidy?(value: unknown): unknown;
}

/** What each parameter or field must be, by its name. */
export type Expectations = Readonly<Record<string, Expected>>;

export function check(name: string, value: unknown, expected: Expected, code = "bad-argument"): void {
  if (!expected.accepts(value)) throw badArgument(name, expected.wanted, value, code);
  expected.checkParts?.(name, value as never);
}

export function badArgument(name: string, wanted: string, value: unknown, code = "bad-argument"): ParlourError {
  const hint = value instanceof Promise ? " Is an await missing?" : "";
  return new ParlourError(code, `${name} must be ${wanted}, not ${show(value)}.${hint}`);
}

/** A caller's value, short enough for a message. */
export function show(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) {
    const kind = value.constructor?.name ?? "Object";
    return kind === "Object" ? "an object" : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
  }
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}

/** For a parameter that its function checks for itself. */
export const ANYTHING: Expected = { wanted: "anything", accepts: () => true };
export const TEXT: Expected = { wanted: "a string", accepts: (value) => typeof value === "string" };
export const NUMBER: Expected = { wanted: "a number", accepts: (value) => typeof value === "number" };
export const SWITCH: Expected = { wanted: "true or false", accepts: (value) => typeof value === "boolean" };
export const FUNCTION: Expected = { wanted: "a function", accepts: (value) => typeof value === "function" };
export const BYTES: Expected = {
  wanted: "a Uint8Array",
  accepts: (value) => ArrayBuffer.isView(value) && "at" in value,
};

/* @__NO_SIDE_EFFECTS__ */
export function whole(least: number, most: number): Expected {
  return {
    wanted: `a whole number from ${least} to ${most}`,
    accepts: (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  };
}

/* @__NO_SIDE_EFFECTS__ */
export function oneOf(...choices: readonly unknown[]): Expected {
  return { wanted: choices.map(show).join(" or "), accepts: (value) => choices.includes(value) };
}

/* @__NO_SIDE_EFFECTS__ */
export function either(first: Expected, second: Expected): Expected {
  return {
    wanted: `${first.wanted}, or ${second.wanted}`,
    accepts: (value) => first.accepts(value) || second.accepts(value),
    checkParts: (name, value) => (first.accepts(value) ? first : second).checkParts?.(name, value),
  };
}

/* @__NO_SIDE_EFFECTS__ */
export function optional(kind: Expected): Expected {
  const { accepts, checkParts } = kind;
  return {
    ...kind,
    accepts: (value) => value === undefined || accepts(value),
    checkParts: checkParts && ((name, value) => value !== undefined && checkParts(name, value)),
  };
}

/* @__NO_SIDE_EFFECTS__ */
export function listOf(item: Expected): Expected {
  return {
    wanted: "a list",
    accepts: Array.isArray,
    checkParts(name, items: readonly unknown[]): void {
      for (const [index, value] of items.entries()) if (needsName(value, item)) check(`${name}[${index}]`, value, item);
    },
  };
}

/** Making a part's name costs more than checking it, so it is made only where a message may need it. */
function needsName(value: unknown, kind: Expected): boolean {
  return kind.checkParts !== undefined || !kind.accepts(value);
}

/** A value that Parlour made, or that stands in for one, known by a few of its fields. */
/* @__NO_SIDE_EFFECTS__ */
export function having(wanted: string, ...fields: readonly string[]): Expected {
  return { wanted, accepts: (value) => isRecord(value) && fields.every((field) => field in value) };
}

/** An object that a caller writes out, with the fields that it needs. A field that is null counts as left out. */
/* @__NO_SIDE_EFFECTS__ */
export function objectWith(fields: Expectations): Expected {
  const entries = Object.entries(fields);
  return {
    wanted: `an object such as { ${Object.keys(fields).join(", ")} }`,
    accepts: isRecord,
    tidy: withoutNulls,
    checkParts(name, value: Record<string, unknown>): void {
      for (const [field, kind] of entries) {
        if (needsName(value[field], kind)) check(`${name}.${field}`, value[field], kind);
      }
    },
  };
}

/** The same where the object may be left out, and so may each field. Other fields pass, as they do in TypeScript. */
/* @__NO_SIDE_EFFECTS__ */
export function options(fields: Expectations): Expected {
  const eachOptional = Object.fromEntries(Object.entries(fields).map(([name, kind]) => [name, optional(kind)]));
  return optional(objectWith(eachOptional));
}

function withoutNulls(value: unknown): unknown {
  if (!isRecord(value) || !Object.values(value).includes(null)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, field ?? undefined]));
}

/** A list of lists, such as cells or pairs, or anything else that yields them. */
/* @__NO_SIDE_EFFECTS__ */
export function tuples(wanted: string): Expected {
  return {
    wanted,
    accepts: (value) =>
      Array.isArray(value) ? value.every(Array.isArray) : isRecord(value) && Symbol.iterator in value,
  };
}
