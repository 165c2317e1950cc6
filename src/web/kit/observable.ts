import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside components. */
export class Observable<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** The current value; the component renders again when it changes. */
export function useObserved<T>(source: Pick<Observable<T>, "value" | "subscribe">): T {
  const [, setSeen] = useState(() => source.value);
  useLayoutEffect(() => {
    const look = (): void => setSeen(() => source.value);
    look();
    return source.subscribe(look);
  }, [source]);
  return source.value;
}
