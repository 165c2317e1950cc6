// Compiles a rule's circuit to the soup kernel's inner loop, over the memory of kernel/assembly/search/layout.ts. The
// loop has no branch but its end: a block is always written to the end of a list, which grows only if it was wanted.
import { type Code, FunctionBuilder, op, TYPE } from "../kernel/assembler.ts";
import * as layout from "../kernel/assembly/search/layout.ts";
import type { Offset, Wire } from "../kernel/circuit.ts";
import type { RuleCircuit } from "../kernel/rule-circuit.ts";

const [LIST, END, TO] = [0, 1, 2];

/** A 32-bit load with another opcode, and no promise of alignment. */
const access =
  (opcode: number) =>
  (offset: number): Code => [opcode, 0, ...op.i32Load(offset).slice(2)];
const [loadByte, storeWord, storeByte] = [access(0x2d), access(0x36), access(0x3a)];
const I32_DIFFER: Code = [0x47];
const I32_GREATER: Code = [0x4b];
const I32_XOR: Code = [0x73];

/** What differs between leaving an even generation and leaving an odd one. */
interface Direction {
  readonly from: number;
  readonly to: number;
  readonly dueNow: number;
  readonly dueNext: number;
  /** 1 if a block reads the blocks right of it and below it, and -1 if it reads those left and above. */
  readonly sign: 1 | -1;
}

const DIRECTIONS: readonly [Direction, Direction] = [
  { from: layout.EVEN, to: layout.ODD, dueNow: layout.EVEN_FLAGS, dueNext: layout.ODD_FLAGS, sign: 1 },
  { from: layout.ODD, to: layout.EVEN, dueNow: layout.ODD_FLAGS, dueNext: layout.EVEN_FLAGS, sign: -1 },
];

/** The module for `leaveEven` or `leaveOdd` of kernel/assembly/search/steps.ts, under a rule of two states. */
export function fieldKernel(rule: RuleCircuit, parity: 0 | 1): WebAssembly.Module {
  // Adding up columns first leaves fewer values to shift, which suits a rule that only counts.
  const ways = (rule.isSymmetric ? [false, true] : [false]).map((transposed) =>
    emitLoop(rule, transposed, DIRECTIONS[parity]),
  );
  return ways.reduce((best, way) => (way.length < best.length ? way : best)).toModule();
}

function emitLoop(rule: RuleCircuit, transposed: boolean, direction: Direction): FunctionBuilder {
  const code = new FunctionBuilder([TYPE.i32, TYPE.i32, TYPE.i32], [TYPE.i32]);
  const { to, dueNow, dueNext, sign } = direction;
  // Any change in the odd plane makes the same block due in the even one, so one direction sees all used blocks.
  const usedEnd = sign < 0 ? code.value(TYPE.i32, op.i32Const(0), op.i32Load(layout.USED_END)) : undefined;
  code.loop(() => {
    const block = code.value(TYPE.i32, op.get(LIST), op.i32Load(0));
    const offset = code.value(TYPE.i32, op.get(block), op.i32Const(4), op.i32ShiftLeft());
    const next = nextCells(code, rule, transposed, direction, offset);
    const flips = code.value(TYPE.v128, op.get(next), op.get(offset), op.load(to), op.xor());
    code.emit(op.get(offset), op.get(next), op.store(to));
    code.emit(op.get(block), op.i32Const(0), storeByte(dueNow));
    if (usedEnd !== undefined) emitInclusion(code, layout.USED_FLAGS, usedEnd, block, 0, [op.i32Const(1)]);

    const changes = changedRows(code, flips, sign);
    const farRows = sign > 0 ? 0xc0 : 0x03;
    for (const across of [0, 1]) {
      for (const down of [0, 1]) {
        const rows = (down ? farRows : 0xff) << (8 * across);
        const isSeen = [op.get(changes), op.i32Const(rows), op.i32And(), op.i32Const(0), I32_DIFFER];
        emitInclusion(code, dueNext, TO, block, sign * (across * layout.STRIP_BLOCKS + down), isSeen);
      }
    }
    code.emit(op.get(LIST), op.i32Const(4), op.i32Add(), op.tee(LIST), op.get(END), op.i32Less(), op.repeatIf());
  });
  if (usedEnd !== undefined) code.emit(op.i32Const(0), op.get(usedEnd), storeWord(layout.USED_END));
  code.emit(op.get(TO));
  return code;
}

/** A bit for each row that changed, and above those a bit for each that changed in the two columns at its far end. */
function changedRows(code: FunctionBuilder, flips: number, sign: number): number {
  const isZero = [op.get(code.local(TYPE.v128)), op.i16x8Equal()];
  const farColumns = [op.get(flips), op.i32Const(14), sign > 0 ? op.i16x8ShiftRight() : op.i16x8ShiftLeft()];
  const unchanged = [op.get(flips), ...isZero, ...farColumns, ...isZero, op.i8x16Narrow(), op.i8x16Bitmask()];
  return code.value(TYPE.i32, ...unchanged, op.i32Const(-1), I32_XOR);
}

/** Adds the block that is `step` past `block` to a set, if a condition holds and it is not there yet. */
function emitInclusion(
  code: FunctionBuilder,
  flags: number,
  end: number,
  block: number,
  step: number,
  condition: Code[],
): void {
  const isWanted = code.value(TYPE.i32, ...condition);
  const wasThere = code.value(TYPE.i32, op.get(block), loadByte(flags + step));
  code.emit(op.get(block), op.get(isWanted), op.get(wasThere), op.i32Or(), storeByte(flags + step));
  code.emit(op.get(end), op.get(block), op.i32Const(step), op.i32Add(), storeWord(0));
  code.emit(op.get(isWanted), op.get(wasThere), I32_GREATER, op.i32Const(2), op.i32ShiftLeft());
  code.emit(op.get(end), op.i32Add(), op.set(end));
}

/** Emits the circuit for one block, and gives the local that holds its output. */
function nextCells(
  code: FunctionBuilder,
  { circuit, outputs }: RuleCircuit,
  transposed: boolean,
  { from, sign }: Direction,
  offset: number,
): number {
  const known = new Map<string, number>();
  const once = (key: string, instructions: () => Code[]): number => {
    const local = known.get(key) ?? code.value(TYPE.v128, ...instructions());
    known.set(key, local);
    return local;
  };
  /** A wire in the columns of this strip (0) or the other one (1), as they are stored. */
  const stored = (wire: Wire, strip: 0 | 1, row: Offset): number => {
    const node = circuit.node(wire);
    if (node.kind === "across" || node.kind === "down") return stored(node.source, strip, node.by);
    return once(`${wire} ${strip} ${row}`, () =>
      node.kind === "plane"
        ? [op.get(offset), op.load(from + sign * strip * layout.STRIP_BYTES + 2 * (row + sign))]
        : [op.get(stored(node.a, strip, row)), op.get(stored(node.b, strip, row)), op[node.gate]()],
    );
  };
  /** A wire as it is `column` cells to the right of each cell of the output. */
  const shifted = (wire: Wire, column: Offset, row: Offset): number => {
    const distance = 1 + sign * column;
    if (distance === 0) return stored(wire, 0, row);
    const [towards, away] =
      sign > 0 ? [op.i16x8ShiftRight, op.i16x8ShiftLeft] : [op.i16x8ShiftLeft, op.i16x8ShiftRight];
    return once(`${wire} by ${column} ${row}`, () => [
      ...[op.get(stored(wire, 0, row)), op.i32Const(distance), towards()],
      ...[op.get(stored(wire, 1, row)), op.i32Const(16 - distance), away(), op.or()],
    ]);
  };
  const aligned = (wire: Wire, row: Offset): number => {
    const node = circuit.node(wire);
    if (node.kind === "plane") return shifted(wire, 0, row);
    if (node.kind === "gate")
      return once(`${wire} ${row}`, () => [
        op.get(aligned(node.a, row)),
        op.get(aligned(node.b, row)),
        op[node.gate](),
      ]);
    return node.kind === "across" || transposed ? shifted(node.source, node.by, row) : aligned(node.source, node.by);
  };
  return aligned(outputs[0] as Wire, 0);
}
