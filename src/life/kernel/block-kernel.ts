// Compiles a rule's circuit to HashLife's inner loop, over the block of assembly/hashlife/bit-leaves.ts.
//
// A row is a 32-bit word with the leftmost cell in bit 0, a vector is four rows, and planes lie 160 bytes apart. Output
// vector k needs input vectors k and k + 1: what the circuit computes once a row is held from one turn to the next,
// and sliced to give the rows below.
import { type Code, FunctionBuilder, op, TYPE } from "./assembler.ts";
import type { Circuit, Wire } from "./circuit.ts";
import type { RuleCircuit } from "./rule-circuit.ts";

const ROW_BYTES = 4;
const VECTOR_BYTES = 16;
const PLANE_BYTES = 160;
const [ROWS, VECTORS] = [0, 1];

/** `run(rows, vectors)` steps a block in place, which moves it up a row and spoils its outer columns. */
export function blockKernel({ circuit, outputs }: RuleCircuit, isShared = false): WebAssembly.Module {
  const code = new FunctionBuilder([TYPE.i32, TYPE.i32], []);
  const wires = circuit.needed(outputs);
  const sources = new Set(
    wires.map((wire) => circuit.node(wire)).flatMap((node) => (node.kind === "down" ? [node.source] : [])),
  );
  const rowWires = circuit.needed([...sources]);

  const held = emitRow(code, circuit, rowWires, 0);
  code.loop(() => {
    const fresh = emitRow(code, circuit, rowWires, VECTOR_BYTES);
    const values = new Locals();
    for (const wire of wires) {
      const node = circuit.node(wire);
      if (node.kind === "down") {
        const below = node.by < 0 ? [] : [fresh.read(node.source), op.slice(ROW_BYTES * (node.by + 1))];
        values.set(wire, code.value(TYPE.v128, held.read(node.source), ...below));
      } else if (node.kind === "gate" && !fresh.has(wire)) {
        values.set(wire, code.value(TYPE.v128, values.read(node.a), values.read(node.b), op[node.gate]()));
      }
    }
    outputs.forEach((wire, plane) => {
      code.emit(op.get(ROWS), values.read(wire), op.store(plane * PLANE_BYTES));
    });
    for (const wire of sources) code.emit(fresh.read(wire), op.set(held.of(wire)));
    code.emit(op.get(ROWS), op.i32Const(VECTOR_BYTES), op.i32Add(), op.set(ROWS));
    code.emit(op.get(VECTORS), op.i32Const(1), op.i32Sub(), op.tee(VECTORS), op.repeatIf());
  });
  return code.toModule(isShared);
}

/** Emits the once-a-row part of the circuit, for the vector at `offset`. */
function emitRow(code: FunctionBuilder, circuit: Circuit, wires: readonly Wire[], offset: number): Locals {
  const values = new Locals();
  const instructions = (wire: Wire): Code[] => {
    const node = circuit.node(wire);
    if (node.kind === "plane") return [op.get(ROWS), op.load(node.plane * PLANE_BYTES + offset)];
    if (node.kind === "gate") return [values.read(node.a), values.read(node.b), op[node.gate]()];
    const source = values.read(node.source);
    return node.by < 0 ? [source, source, op.i32x4Add()] : [source, op.i32Const(1), op.i32x4ShiftRight()];
  };
  for (const wire of wires) values.set(wire, code.value(TYPE.v128, ...instructions(wire)));
  return values;
}

/** The local that holds each wire. */
class Locals extends Map<Wire, number> {
  of(wire: Wire): number {
    const local = this.get(wire);
    if (local === undefined) throw new Error(`Wire ${wire} is read before it is computed`);
    return local;
  }

  read(wire: Wire): Code {
    return op.get(this.of(wire));
  }
}
