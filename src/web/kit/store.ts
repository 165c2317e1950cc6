import type { Problem } from "../../core/errors.ts";
import { Observable, useObserved } from "./observable.ts";
import { storeFull, storeUnavailable, storeUnreadable, writeProblem } from "./store-problems.ts";

export interface StoreFormat<T> {
  /** The key in local storage, after `parlour.`. */
  readonly name: string;
  /** What messages call the content, such as "your bowling history". */
  readonly label: string;
  readonly version: number;
  /** The value before anything has been stored. */
  readonly empty: T;
  /** Checks data stored by this version or an older one, and throws if it is not sound. */
  parse(data: unknown, version: number): T;
}

export interface StoreState<T> {
  readonly value: T;
  /** Why `value` is only in memory: `store-full`, `store-unreadable` or `store-unavailable`. */
  readonly problem?: Problem | undefined;
}

type Change<T> = (current: T) => T;

/**
 * A JSON value in local storage, as `{ version, data }`. Text that cannot be read is never written over.
 * Changes that could not be stored are kept, and are applied again to whatever another tab has stored since.
 */
export class Store<T> {
  readonly format: StoreFormat<T>;
  readonly #key: string;
  #state: Observable<StoreState<T>> | undefined;
  /** The stored text that the state was made from. */
  #seen: string | null | undefined;
  #unsaved: Change<T>[] = [];

  constructor(format: StoreFormat<T>) {
    this.format = format;
    this.#key = `parlour.${format.name}`;
  }

  get state(): Observable<StoreState<T>> {
    if (!this.#state) {
      this.#state = new Observable(this.#load());
      for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#refresh());
    }
    return this.#state;
  }

  get value(): T {
    return this.state.value.value;
  }

  /** The text in storage, for rescuing a store that cannot be read. */
  get storedText(): string {
    return this.#seen ?? "";
  }

  /** Applies a pure change to the latest value of any tab, and says whether the result was stored. */
  update(change: Change<T>): boolean {
    this.#refresh();
    const { value: current, problem: before } = this.state.value;
    const value = change(current);
    const problem = before?.code === "store-unreadable" ? before : this.#write(value);
    if (problem) this.#unsaved.push(change);
    else this.#unsaved = [];
    this.state.value = { value, problem };
    return !problem;
  }

  set(value: T): boolean {
    this.#unsaved = [];
    return this.update(() => value);
  }

  /** Gives up unreadable text in favour of what is in memory. Only the user may decide this. */
  discardUnreadable(): void {
    this.#refresh();
    if (this.state.value.problem?.code !== "store-unreadable") return;
    localStorage.removeItem(this.#key);
    this.update((value) => value);
  }

  #refresh(): void {
    const { state } = this;
    if (this.#read() !== this.#seen) state.value = this.#load();
  }

  #read(): string | null | undefined {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return undefined;
    }
  }

  #load(): StoreState<T> {
    this.#seen = this.#read();
    const stored = this.#decode(this.#seen);
    const value = this.#unsaved.reduce((current, change) => change(current), stored.value);
    const problem = stored.problem ?? (this.#unsaved.length > 0 ? storeFull(this.format.label) : undefined);
    return { value, problem };
  }

  #decode(text: string | null | undefined): StoreState<T> {
    const { empty, label } = this.format;
    if (text === undefined) return { value: empty, problem: storeUnavailable(label) };
    if (text === null) return { value: empty };
    try {
      const { version, data } = JSON.parse(text);
      if (!Number.isInteger(version) || version < 1) return { value: empty, problem: storeUnreadable(label) };
      if (version > this.format.version) return { value: empty, problem: storeUnreadable(label, "newer") };
      return { value: this.format.parse(data, version) };
    } catch {
      return { value: empty, problem: storeUnreadable(label) };
    }
  }

  #write(data: T): Problem | undefined {
    const text = JSON.stringify({ version: this.format.version, data });
    try {
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      return undefined;
    } catch (error) {
      return writeProblem(error, this.format.label);
    }
  }
}

/** The store's value; the component renders again when this tab or another changes it. */
export function useStore<T>(store: Store<T>): T {
  return useObserved(store.state).value;
}
