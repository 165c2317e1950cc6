import { hashlife, tiles } from "./binaries.generated.ts";
import type { ByteProgram } from "./byte-program.ts";
import type { CompiledRule } from "./compiled-rule.ts";

const BINARIES = { tiles, hashlife };
/** Enough 64 kB pages for either engine's static data. */
const FIRST_PAGES = 5;

/** Thrown when an engine has no room left. Its cells are still whole. */
export class OutOfMemory extends Error {}

interface CommonExports {
  readonly exchange: WebAssembly.Global;
  reserve(bytes: number): number;
}

const modules = new Map<string, WebAssembly.Module>();

/** One engine's WebAssembly instance, in a memory of its own, linked to the row kernels of one rule. */
export class Machine<Exports> {
  readonly exports: Exports & CommonExports;
  readonly #memory = new WebAssembly.Memory({ initial: FIRST_PAGES });
  readonly #leafLength: number;
  #exchange: Uint16Array = new Uint16Array(0);

  constructor(engine: keyof typeof BINARIES, rule: CompiledRule) {
    const env = { memory: this.#memory };
    const rows = (parity: 0 | 1): unknown => {
      if (rule.layout === "bytes") return notCalled;
      const kernels = rule.kernels[parity];
      return new WebAssembly.Instance(engine === "tiles" ? kernels.tile() : kernels.block(), { env }).exports.run;
    };
    const even = rows(0);
    const odd = rule.alternates ? rows(1) : even;
    const host = { evenTileBlocks: even, oddTileBlocks: odd, evenBlockRows: even, oddBlockRows: odd, outOfMemory };
    const instance = new WebAssembly.Instance(moduleOf(engine), { env, host: host as WebAssembly.ModuleImports });
    this.exports = instance.exports as unknown as Exports & CommonExports;
    this.#leafLength = 16 * rule.planes;
  }

  /** Views on this are detached whenever the memory grows. */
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

function moduleOf(engine: keyof typeof BINARIES): WebAssembly.Module {
  const module = modules.get(engine) ?? new WebAssembly.Module(decodeBase64(BINARIES[engine]));
  modules.set(engine, module);
  return module;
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
