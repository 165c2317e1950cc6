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
  i64Const: (value: number): Code => [0x42, ...signed(value)],
  i64Or: (): Code => [0x84],
  i64ShiftLeft: (): Code => [0x86],
  i64ShiftRight: (): Code => [0x88],
  i64FromI32: (): Code => [0xad],
  load: (offset: number): Code => [...simd(0x00), 0, ...unsigned(offset)],
  store: (offset: number): Code => [...simd(0x0b), 0, ...unsigned(offset)],
  /** Sixteen bytes from two vectors laid end to end. */
  slice: (start: number): Code => [...simd(0x0d), ...Array.from({ length: 16 }, (_, lane) => start + lane)],
  and: (): Code => simd(0x4e),
  andNot: (): Code => simd(0x4f),
  or: (): Code => simd(0x50),
  xor: (): Code => simd(0x51),
  i32x4Equal: (): Code => simd(0x37),
  i32x4Bitmask: (): Code => simd(0xa4),
  i32x4ShiftLeft: (): Code => simd(0xab),
  i32x4ShiftRight: (): Code => simd(0xad),
  i32x4Add: (): Code => simd(0xae),
};

/** One function under construction. Its parameters are all i32, and are its first locals. */
export class FunctionBuilder {
  readonly #parameters: number;
  readonly #results: readonly ValueType[];
  readonly #locals: ValueType[] = [];
  readonly #code: number[] = [];

  constructor(parameters: number, results: readonly ValueType[]) {
    this.#parameters = parameters;
    this.#results = results;
  }

  /** A new local, which starts as zero. */
  local(type: ValueType): number {
    return this.#parameters + this.#locals.push(type) - 1;
  }

  emit(...instructions: Code[]): void {
    for (const instruction of instructions) this.#code.push(...instruction);
  }

  /** Emits what `body` emits as a loop, which `op.repeatIf` goes round again. */
  loop(body: () => void): void {
    this.emit(op.loop());
    body();
    this.emit(op.end());
  }

  /** A module that imports `env.memory` and exports this function as `run`. */
  toModule(): WebAssembly.Module {
    const parameters = Array.from({ length: this.#parameters }, () => [TYPE.i32]);
    const locals = list(this.#locals.map((type) => [1, type]));
    const bytes = [
      HEADER,
      section(SECTION.types, [FUNCTION_TYPE, ...list(parameters), ...list(this.#results.map((type) => [type]))]),
      section(SECTION.imports, [...name("env"), ...name("memory"), KIND.memory, NO_MAXIMUM, 0]),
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
