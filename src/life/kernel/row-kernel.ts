// Compiles a rule's circuit to a WebAssembly loop over rows of cells.
//
// A row is a 32-bit word with the leftmost cell in bit 0, a vector is four rows, and a state's planes lie a fixed
// stride apart. Input starts one row above the first output row, so output vector k needs input vectors k and k + 1:
// what the circuit computes once a row is held from one turn to the next, and sliced to give the rows below.
import { type Code, FunctionBuilder, op, TYPE } from "./assembler.ts";
import type { Offset, Wire } from "./circuit.ts";
import type { RuleCircuit } from "./rule-circuit.ts";

const ROW_BYTES = 4;
const VECTOR_BYTES = 16;
/** As in assembly/tiles/bit-tiles.ts and assembly/hashlife/bit-leaves.ts. */
const TILE_PLANE_BYTES = 272;
const BLOCK_PLANE_BYTES = 160;

/**
 * `run(from, west, east, to, vectors, flips)` steps a tile's rows, taking the outer columns from its neighbours. It
 * returns a bit for each row that `to` already held, ending at the top bit, and stores all changed bits at `flips`.
 */
export function tileKernel(rule: RuleCircuit): WebAssembly.Module {
  const [from, west, east, to, vectors, flipsAddress] = [0, 1, 2, 3, 4, 5];
  const code = new FunctionBuilder(6, [TYPE.i64]);
  const [unchanged, flips, zero] = [code.local(TYPE.i64), code.local(TYPE.v128), code.local(TYPE.v128)];
  const difference = code.local(TYPE.v128);

  const writer = new LoopWriter(code, rule, { planeBytes: TILE_PLANE_BYTES, from, sides: { west, east } });
  writer.write(vectors, [from, west, east, to], (outputs) => {
    outputs.forEach((output, plane) => {
      code.emit(op.get(to), op.load(plane * TILE_PLANE_BYTES), op.get(output), op.xor());
      if (plane > 0) code.emit(op.or());
      code.emit(op.get(to), op.get(output), op.store(plane * TILE_PLANE_BYTES));
    });
    code.emit(op.tee(difference), op.get(flips), op.or(), op.set(flips));
    code.emit(op.get(difference), op.get(zero), op.i32x4Equal(), op.i32x4Bitmask(), op.i64FromI32());
    code.emit(op.i64Const(60), op.i64ShiftLeft(), op.get(unchanged), op.i64Const(4), op.i64ShiftRight(), op.i64Or());
    code.emit(op.set(unchanged));
  });
  code.emit(op.get(flipsAddress), op.get(flips), op.store(0), op.get(unchanged));
  return code.toModule();
}

/** `run(rows, vectors)` steps a block in place, which moves it up a row and spoils its outer columns. */
export function blockKernel(rule: RuleCircuit): WebAssembly.Module {
  const [rows, vectors] = [0, 1];
  const code = new FunctionBuilder(2, []);
  new LoopWriter(code, rule, { planeBytes: BLOCK_PLANE_BYTES, from: rows }).write(vectors, [rows], (outputs) => {
    outputs.forEach((output, plane) => {
      code.emit(op.get(rows), op.get(output), op.store(plane * BLOCK_PLANE_BYTES));
    });
  });
  return code.toModule();
}

/** The locals that point at the input. */
interface Input {
  readonly planeBytes: number;
  readonly from: number;
  readonly sides?: { readonly west: number; readonly east: number };
}

/** Each method that gives a number emits the code for a value and gives the local that holds it. */
class LoopWriter {
  readonly #code: FunctionBuilder;
  readonly #rule: RuleCircuit;
  readonly #input: Input;
  readonly #values = new Map<string, number>();
  /** The once-a-row values of the vector before. */
  readonly #held = new Map<Wire, number>();

  constructor(code: FunctionBuilder, rule: RuleCircuit, input: Input) {
    this.#code = code;
    this.#rule = rule;
    this.#input = input;
  }

  write(counter: number, pointers: readonly number[], store: (outputs: number[]) => void): void {
    const code = this.#code;
    const { circuit, outputs } = this.#rule;
    for (const node of circuit.needed(outputs).map((wire) => circuit.node(wire))) {
      if (node.kind === "down" && !this.#loadsDirectly(node.source)) {
        this.#held.set(node.source, this.#rowValue(node.source, this.#input.from, 0));
      }
    }
    this.#values.clear();
    code.loop(() => {
      store(outputs.map((wire) => this.#outputValue(wire)));
      const fresh = [...this.#held].map(
        ([wire, local]) => [this.#rowValue(wire, this.#input.from, VECTOR_BYTES), local] as const,
      );
      for (const [value, local] of fresh) code.emit(op.get(value), op.set(local));
      for (const pointer of pointers)
        code.emit(op.get(pointer), op.i32Const(VECTOR_BYTES), op.i32Add(), op.set(pointer));
      code.emit(op.get(counter), op.i32Const(-1), op.i32Add(), op.tee(counter), op.repeatIf());
    });
  }

  /** A load is cheaper than a slice, except in a block, where it would straddle two stores that are still in flight. */
  #loadsDirectly(wire: Wire): boolean {
    return this.#input.sides !== undefined && this.#rule.circuit.node(wire).kind === "plane";
  }

  #outputValue(wire: Wire): number {
    const node = this.#rule.circuit.node(wire);
    return this.#once(`output ${wire}`, () => {
      if (node.kind === "gate")
        return [op.get(this.#outputValue(node.a)), op.get(this.#outputValue(node.b)), op[node.gate]()];
      if (node.kind === "down") return this.#rowsAt(node.source, node.by);
      throw new Error(`A circuit's output reads a ${node.kind} without choosing a row`);
    });
  }

  #rowsAt(source: Wire, by: Offset): Code[] {
    const { from } = this.#input;
    const offset = ROW_BYTES * (by + 1);
    const held = this.#held.get(source);
    if (held === undefined) return [op.get(this.#rowValue(source, from, offset))];
    return offset === 0
      ? [op.get(held)]
      : [op.get(held), op.get(this.#rowValue(source, from, VECTOR_BYTES)), op.slice(offset)];
  }

  #rowValue(wire: Wire, pointer: number, offset: number): number {
    const node = this.#rule.circuit.node(wire);
    const read = (source: Wire, at = pointer): Code => op.get(this.#rowValue(source, at, offset));
    return this.#once(`row ${wire} ${pointer} ${offset}`, () => {
      if (node.kind === "plane") return [op.get(pointer), op.load(node.plane * this.#input.planeBytes + offset)];
      if (node.kind === "gate") return [read(node.a), read(node.b), op[node.gate]()];
      if (node.kind === "down") throw new Error("A circuit chooses a row twice");
      const { sides } = this.#input;
      const { source } = node;
      const shifted =
        node.by < 0
          ? [read(source), read(source), op.i32x4Add()]
          : [read(source), op.i32Const(1), op.i32x4ShiftRight()];
      if (!sides) return shifted;
      const carry = node.by < 0 ? op.i32x4ShiftRight() : op.i32x4ShiftLeft();
      return [...shifted, read(source, node.by < 0 ? sides.west : sides.east), op.i32Const(31), carry, op.or()];
    });
  }

  #once(key: string, instructions: () => Code[]): number {
    let local = this.#values.get(key);
    if (local === undefined) {
      local = this.#code.local(TYPE.v128);
      this.#code.emit(...instructions(), op.set(local));
      this.#values.set(key, local);
    }
    return local;
  }
}
