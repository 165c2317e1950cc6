/** So many levels of any walk fit on the smallest call stack, which is a browser worker's. */
const LEVELS_AT_ONCE = 256;

/**
 * Lets a recursive walk that remembers its results go down a tree of any depth. A call that is too deep is put off: the
 * stack unwinds, that call is made from the top, and then the walk begins again and finds its result remembered.
 */
export class DeepWalk {
  /** The level at which a call whose result is not yet remembered must be put off. */
  floor = 0;
  readonly #calls: { readonly level: number; readonly call: () => unknown }[] = [];

  /** Gives the result of the walk's first call, which is at `level`. */
  run<Result>(level: number, call: () => Result): Result {
    for (;;) {
      const putOff = this.#calls.at(-1);
      this.floor = (putOff?.level ?? level) - LEVELS_AT_ONCE;
      try {
        if (!putOff) return call();
        putOff.call();
        this.#calls.pop();
      } catch (thrown) {
        if (thrown !== this) throw thrown;
      }
    }
  }

  /** Takes the arguments apart from the function, since a closure would slow every call of a hot walk. */
  putOff<Args extends unknown[]>(step: (...args: Args) => unknown, ...args: Args): never {
    this.#calls.push({ level: this.floor, call: () => step(...args) });
    throw this;
  }
}
