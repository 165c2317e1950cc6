import { ParlourError } from "../../../core/errors.ts";

/** How a stored value is read. A value is anything that JSON can hold. */
export interface Format<T> {
  readonly version: number;
  /** The value before anything has been stored, and while no document is open. */
  readonly empty: T;
  /** Checks data stored by this version or an older one, brings it up to date, and throws if it is not sound. */
  parse(data: unknown, version: number): T;
}

export function encode(version: number, data: unknown): string {
  return JSON.stringify({ version, data });
}

/** Throws `store-unreadable`. */
export function decode<T>(format: Format<T>, text: string): T {
  let reason = "it is damaged";
  try {
    const { version, data } = JSON.parse(text);
    if (version > format.version) reason = "a newer version of Parlour saved it";
    else if (Number.isInteger(version) && version >= 1) return format.parse(data, version);
  } catch {
    // Whatever the parser says of it, the user can do only the same things.
  }
  throw new ParlourError("store-unreadable", `The stored copy cannot be read, because ${reason}.`);
}
