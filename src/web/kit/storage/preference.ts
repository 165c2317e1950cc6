import { type Signal, signal } from "@preact/signals";
import { decode, encode, type Format } from "./format.ts";
import { readItem, writeItem } from "./web-storage.ts";

export const PREFERENCE_PREFIX = "parlour.";

/**
 * A small setting that every tab shares. It has no history, and is in local storage so that the first paint has it.
 * What a user would be sorry to lose belongs in `Documents`.
 */
export class Preference<T> {
  readonly #key: string;
  readonly #format: Format<T>;
  readonly #value: Signal<T>;

  constructor(name: string, format: Format<T>) {
    this.#key = PREFERENCE_PREFIX + name;
    this.#format = format;
    this.#value = signal(this.#read());
    addEventListener("storage", ({ key }) => {
      if (key === this.#key || key === null) this.#value.value = this.#read();
    });
  }

  get value(): T {
    return this.#value.value;
  }

  set value(value: T) {
    this.#value.value = value;
    writeItem(this.#key, encode(this.#format.version, value));
  }

  #read(): T {
    try {
      return decode(this.#format, readItem(this.#key) ?? "");
    } catch {
      return this.#format.empty;
    }
  }
}
