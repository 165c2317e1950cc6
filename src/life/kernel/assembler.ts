// Just enough of the WebAssembly binary format to write straight-line vector code in a loop.

export type Code = readonly number[];

export const TYPE = { i32: 0x7f, i64: 0x7e, v128: 0x7b } as const;
type ValueType = (typeof TYPE)[keyof typeof TYPE];

const simd = (opcode: number): Code => [0xfd, ...unsigned(opcode)];

export const op = {
  loop: (): Code => [0x03, 0x40],
  end: (): Code => [0x0b],
  repeatIf: (): Code => [0x0d, 0],
  get: (local: number): Code => [0x20, ...unsigned(local)],
  set: (local: number): Code => [0x21, ...unsigned(local)],
  tee: (local: number): Code => [0x22, ...unsigned(local)],
  i32Const: (value: number): Code => [0x41, ...signed(value)],
  i32Add: (): Code => [0x6a],
  i32Sub: (): Code => [0x6b],
  i32And: (): Code => [0x71],
  i32Or: (): Code => [0x72],
  i32ShiftLeft: (): Code => [0x74],
  i32ShiftRight: (): Code => [0x76],
  i32Less: (): Code => [0x49],
  i32Load: (offset: number): Code => [0x28, 2, ...unsigned(offset)],
  i32FromI64: (): Code => [0xa7],
  select: (): Code => [0x1b],
  i64Const: (value: number): Code => [0x42, ...signed(value)],
  i64Or: (): Code => [0x84],
  i64ShiftLeft: (): Code => [0x86],
  i64Add: (): Code => [0x7c],
  i64And: (): Code => [0x83],
  i64Differ: (): Code => [0x52],
  i64TrailingZeros: (): Code => [0x7a],
  i64FromI32: (): Code => [0xad],
  load: (offset: number): Code => [...simd(0x00), 0, ...unsigned(offset)],
  store: (offset: number): Code => [...simd(0x0b), 0, ...unsigned(offset)],
  /** Sixteen bytes from two vectors laid end to end. */
  slice: (start: number): Code => [...simd(0x0d), ...Array.from({ length: 16 }, (_, lane) => start + lane)],
  and: (): Code => simd(0x4e),
  andNot: (): Code => simd(0x4f),
  or: (): Code => simd(0x50),
  xor: (): Code => simd(0x51),
  i8x16Bitmask: (): Code => simd(0x64),
  i8x16Narrow: (): Code => simd(0x65),
  i16x8Equal: (): Code => simd(0x2d),
  i16x8ShiftLeft: (): Code => simd(0x8b),
  i16x8ShiftRight: (): Code => simd(0x8d),
  i16x8Add: (): Code => simd(0x8e),
  i32x4ShiftRight: (): Code => simd(0xad),
  i32x4Add: (): Code => simd(0xae),
};

/** One function under construction. Its parameters are its first locals. */
export class FunctionBuilder {
  readonly #parameters: readonly ValueType[];
  readonly #results: readonly ValueType[];
  readonly #locals: ValueType[] = [];
  readonly #code: number[] = [];

  constructor(parameters: readonly ValueType[], results: readonly ValueType[]) {
    this.#parameters = parameters;
    this.#results = results;
  }

  /** A new local, which starts as zero. */
  local(type: ValueType): number {
    return this.#parameters.length + this.#locals.push(type) - 1;
  }

  emit(...instructions: Code[]): void {
    for (const instruction of instructions) this.#code.push(...instruction);
  }

  get length(): number {
    return this.#code.length;
  }

  /** Emits the instructions, keeps their value in a new local, and gives that. */
  value(type: ValueType, ...instructions: Code[]): number {
    const local = this.local(type);
    this.emit(...instructions, op.set(local));
    return local;
  }

  /** Emits what `body` emits as a loop, which `op.repeatIf` goes round again. */
  loop(body: () => void): void {
    this.emit(op.loop());
    body();
    this.emit(op.end());
  }

  /** A module that imports `env.memory` and exports this function as `run`. */
  toModule(isShared = false): WebAssembly.Module {
    const parameters = this.#parameters.map((type) => [type]);
    const locals = list(this.#locals.map((type) => [1, type]));
    const bytes = [
      HEADER,
      section(SECTION.types, [FUNCTION_TYPE, ...list(parameters), ...list(this.#results.map((type) => [type]))]),
      section(SECTION.imports, [
        ...MEMORY_IMPORT,
        ...(isShared ? [SHARED_LIMITS, 0, ...unsigned(MOST_PAGES)] : [NO_MAXIMUM, 0]),
      ]),
      section(SECTION.functions, [0]),
      section(SECTION.exports, [...name("run"), KIND.function, 0]),
      section(SECTION.code, sized(locals.concat(this.#code, op.end()))),
    ];
    return new WebAssembly.Module(new Uint8Array(bytes.flat()));
  }
}

const HEADER: Code = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 } as const;
const KIND = { function: 0, memory: 2 } as const;
const FUNCTION_TYPE = 0x60;
const NO_MAXIMUM = 0;
const SHARED_LIMITS = 3;
/** The bytes of `env.memory` in a list of imports, up to its limits. */
const MEMORY_IMPORT: Code = [3, 0x65, 0x6e, 0x76, 6, 0x6d, 0x65, 0x6d, 0x6f, 0x72, 0x79, KIND.memory];

/** All that a memory can have, of 64 kB each. */
export const MOST_PAGES = 65_536;

/** Changes a module that imports `env.memory`, with a maximum, to import a shared one. */
export function shareMemoryOf(module: Uint8Array): void {
  const start = module.findIndex((_, at) => MEMORY_IMPORT.every((byte, index) => module[at + index] === byte));
  module[start + MEMORY_IMPORT.length] = SHARED_LIMITS;
}

function section(id: number, onlyItem: Code): Code {
  return [id].concat(sized(list([onlyItem])));
}

function list(items: readonly Code[]): Code {
  return unsigned(items.length).concat(...items);
}

function sized(bytes: Code): Code {
  return unsigned(bytes.length).concat(bytes);
}

function name(text: string): Code {
  return sized(Array.from(text, (character) => character.charCodeAt(0)));
}

function unsigned(value: number): Code {
  return value < 128 ? [value] : [128 | (value & 127), ...unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -64 && value < 64 ? [value & 127] : [128 | (value & 127), ...signed(value >> 7)];
}
