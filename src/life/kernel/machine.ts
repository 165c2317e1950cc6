import { MOST_PAGES, shareMemoryOf } from "./assembler.ts";
import { hashlife, tiles } from "./binaries.generated.ts";
import type { ByteProgram } from "./byte-program.ts";
import { type CompiledRule, onceEachWay } from "./compiled-rule.ts";
import { type Blueprint, type Call, type HelperThread, maySleep, startHelper, type Threads } from "./helpers.ts";

const MODULES = { tiles: modulesOf(tiles), hashlife: modulesOf(hashlife) };
/** Enough 64 kB pages for either engine's static data. */
const FIRST_PAGES = 5;
/** A wide rule needs much scratch space on each thread. Threads that would take it past this are not started. */
const MOST_SCRATCH_BYTES = 2 ** 27;
/** About what it costs to start a thread, in nanoseconds. A machine starts one more for each such stretch of its work. */
const THREAD_WORK = 25e6;

/** Thrown when an engine has no room left. Its cells are still whole. */
export class OutOfMemory extends Error {}

interface CommonExports {
  readonly exchange: WebAssembly.Global;
  reserve(bytes: number): number;
  setTeam(size: number, maySleep: boolean): void;
}

/** One engine's WebAssembly instance, in a memory of its own, linked to the row kernels of one rule. */
export class Machine<Exports> {
  readonly exports: Exports & CommonExports;
  readonly #memory: WebAssembly.Memory;
  readonly #modules: Pick<Blueprint, "engine" | "kernels">;
  readonly #threads: Threads | undefined;
  readonly #helpers: HelperThread[] = [];
  /** For each helper that may be started, the calls that make its instance ready. */
  #helperCalls: Call[][] = [];
  readonly #leafLength: number;
  #exchange: Uint16Array = new Uint16Array(0);

  constructor(name: keyof typeof MODULES, rule: CompiledRule, threads?: Threads) {
    const shared = threads !== undefined;
    const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: MOST_PAGES, shared });
    const env = { memory };
    const rows = rule.layout === "bytes" ? [] : rule.kernels.slice(0, rule.alternates ? 2 : 1);
    const kernels = rows.map(({ tile, block }) => (name === "tiles" ? tile : block)(shared));
    const [even = notCalled, odd = even] = kernels.map(
      (kernel) => new WebAssembly.Instance(kernel, { env }).exports.run,
    );
    const host = { evenTileBlocks: even, oddTileBlocks: odd, evenBlockRows: even, oddBlockRows: odd, outOfMemory };
    const engine = MODULES[name](shared);
    const instance = new WebAssembly.Instance(engine, { env, host: host as WebAssembly.ModuleImports });
    this.exports = instance.exports as unknown as Exports & CommonExports;
    [this.#memory, this.#modules, this.#threads] = [memory, { engine, kernels }, threads];
    this.#leafLength = 16 * rule.planes;
  }

  /** Calls the export that prepares an instance for its rule, and sets aside as much scratch space for each helper. */
  prepare(...call: Call): void {
    const [name, ...args] = call;
    const { reserve } = this.exports;
    const start = reserve(0);
    Reflect.apply(Reflect.get(this.exports, name) as () => void, undefined, args);
    const bytes = reserve(0) - start;
    const length = Math.min((this.#threads?.count ?? 1) - 1, Math.floor(MOST_SCRATCH_BYTES / bytes));
    this.#helperCalls = Array.from({ length }, (_, index) => [
      ["setSeat", index + 1],
      ["reserveFrom", reserve(bytes)],
      call,
    ]);
  }

  /** Starts as many of the helpers as the work so far would have paid for, up to so many threads in all. */
  recruit(work: number, usefulThreads = Number.POSITIVE_INFINITY): void {
    const wanted = Math.min(usefulThreads - 1, Math.floor(work / THREAD_WORK));
    if (!this.#threads || wanted <= this.#helpers.length) return;
    for (const calls of this.#helperCalls.slice(this.#helpers.length, wanted)) {
      const helper = startHelper(this.#threads, { ...this.#modules, memory: this.#memory, calls });
      if (!helper) {
        this.#helperCalls = [];
        return;
      }
      this.#helpers.push(helper);
      this.exports.setTeam(1 + this.#helpers.length, maySleep(this.#memory));
    }
  }

  /** Ends the helpers, which would otherwise keep the memory for good. */
  dispose(): void {
    this.exports.setTeam(1, false);
    for (const helper of this.#helpers.splice(0)) helper.terminate();
    this.#helperCalls = [];
  }

  /** Views on this are detached, or too short, once the memory has grown. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** The rows of the leaf through which cells enter and leave. */
  get exchange(): Uint16Array {
    if (this.#exchange.length === 0)
      this.#exchange = new Uint16Array(this.buffer, this.exports.exchange.value, this.#leafLength);
    return this.#exchange;
  }

  offerLeaf(rows: Uint16Array, leaf: number): void {
    const { exchange } = this;
    const length = this.#leafLength;
    for (let index = 0; index < length; index++) exchange[index] = rows[leaf * length + index] ?? 0;
  }

  /** Copies a byte rule's programs in, and gives their addresses. */
  install([even, odd]: readonly [ByteProgram, ByteProgram]): [number, number] {
    const copy = ({ words }: ByteProgram): number => {
      const address = this.exports.reserve(words.byteLength);
      new Int32Array(this.buffer, address).set(words);
      return address;
    };
    const address = copy(even);
    return [address, odd === even ? address : copy(odd)];
  }
}

function modulesOf(base64: string): (isShared: boolean) => WebAssembly.Module {
  return onceEachWay((isShared) => {
    const bytes = decodeBase64(base64);
    if (isShared) shareMemoryOf(bytes);
    return new WebAssembly.Module(bytes);
  });
}

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

function outOfMemory(): never {
  throw new OutOfMemory();
}

function notCalled(): never {
  throw new Error("A byte rule has no row kernel");
}
