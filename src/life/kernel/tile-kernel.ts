// Compiles a rule's circuit to the tile engine's inner loop, over the tiles of assembly/tiles/bit-tiles.ts.
//
// A block is one vector of eight 16-bit rows, and the block of bit b in a set lies 16 * (b - 10) bytes into its plane.
// The rows above and below come from loads two bytes off; the columns beside come from the strips on either side.
// The loop has no branch but its end, so the processor overlaps the blocks and their cache misses.
import { type Code, FunctionBuilder, op, TYPE } from "./assembler.ts";
import type { Offset, Wire } from "./circuit.ts";
import type { RuleCircuit } from "./rule-circuit.ts";

const ROW_BYTES = 2;
const STRIP_BYTES = 160;
const PLANE_BYTES = 640;
const COLUMN_BITS = 10;
/** A block's bit is this far past that of the block north-west of it. */
const NORTH_WEST = COLUMN_BITS + 1;

/** Where `wakeTables` must be put: below the engine's own data. */
export const WAKE_TABLES_ADDRESS = 1024;
const TABLE_BYTES = 1024;

const [FROM, WEST, EAST, TO, DUE] = [0, 1, 2, 3, 4];

export interface TileKernelOptions {
  /** On a bounded grid, only the cells marked in the tile's last plane change. */
  readonly isBounded: boolean;
  /** Whether the memory is one that threads share. */
  readonly isShared?: boolean;
}

/**
 * From a bit for each row of a block, the blocks that see those rows, in the columns west, here and east. The middle
 * table takes the rows that did not change, and the others those that changed at their own end.
 */
export function wakeTables(): Int32Array {
  const seeing = (rows: number): number => (rows & 1) | (rows === 0 ? 0 : 2) | ((rows >> 7) << 2);
  return new Int32Array(3 * 256).map((_, index) => {
    const [column, rows] = [index >> 8, index & 255];
    return seeing(column === 1 ? rows ^ 255 : rows) << (COLUMN_BITS * column);
  });
}

/** `run(from, west, east, to, due)` steps a set of blocks, and returns the set of those that can see a change. */
export function tileKernel(rule: RuleCircuit, options: TileKernelOptions): WebAssembly.Module {
  // Adding up columns first leaves fewer values to carry across strips, which suits a rule that only counts.
  const ways = (rule.isSymmetric ? [false, true] : [false]).map((transposed) => emitLoop(rule, transposed, options));
  return ways.reduce((best, way) => (way.length < best.length ? way : best)).toModule(options.isShared);
}

function emitLoop(rule: RuleCircuit, transposed: boolean, { isBounded }: TileKernelOptions): FunctionBuilder {
  const code = new FunctionBuilder([TYPE.i32, TYPE.i32, TYPE.i32, TYPE.i32, TYPE.i64], [TYPE.i64]);
  const woken = code.local(TYPE.i64);
  const int = (...instructions: Code[]): number => code.value(TYPE.i32, ...instructions);
  const plus = (local: number, bytes: number): number => int(op.get(local), op.i32Const(bytes), op.i32Add());
  // Blocks are addressed from the row above them, so that no load needs a negative offset.
  const shift = -STRIP_BYTES - ROW_BYTES;
  const [from, to] = [plus(FROM, shift), plus(TO, shift)];
  const [innerWest, outerWest] = [plus(from, -STRIP_BYTES), plus(WEST, shift + 3 * STRIP_BYTES)];
  const [innerEast, outerEast] = [plus(from, STRIP_BYTES), plus(EAST, shift - 3 * STRIP_BYTES)];
  const higher = (a: number, b: number): Code[] => [
    op.get(a),
    op.get(b),
    op.get(b),
    op.get(a),
    op.i32Less(),
    op.select(),
  ];
  const grid = isBounded ? plus(int(...higher(from, to)), rule.outputs.length * PLANE_BYTES) : undefined;

  code.loop(() => {
    const bit = int(op.get(DUE), op.i64TrailingZeros(), op.i32FromI64());
    const offset = int(op.get(bit), op.i32Const(4), op.i32ShiftLeft());
    const at = (...base: Code[]): number => int(...base, op.get(offset), op.i32Add());
    const upTo = (column: number, before: number, after: number): number =>
      at(op.get(before), op.get(after), op.get(bit), op.i32Const(COLUMN_BITS * column), op.i32Less(), op.select());
    const strips = [upTo(2, outerWest, innerWest), at(op.get(from)), upTo(4, innerEast, outerEast)] as const;

    const localOf = blockReader(code, rule, transposed, strips);
    const next = rule.outputs.map((wire) => localOf(wire, 0, 0));
    const flips = emitStores(code, next, at(op.get(to)), grid === undefined ? undefined : at(op.get(grid)));
    code.emit(...blocksSeeing(code, flips), op.i64FromI32());
    code.emit(op.get(bit), op.i32Const(NORTH_WEST), op.i32Sub(), op.i64FromI32(), op.i64ShiftLeft());
    code.emit(op.get(woken), op.i64Or(), op.set(woken));
    code.emit(op.get(DUE), op.get(DUE), op.i64Const(-1), op.i64Add(), op.i64And(), op.tee(DUE));
    code.emit(op.i64Const(0), op.i64Differ(), op.repeatIf());
  });
  code.emit(op.get(woken));
  return code;
}

type BlockReader = (wire: Wire, strip: Offset, row: Offset) => number;

/** Gives the local that holds a wire's value for this block, or the one a strip across and a row down. */
function blockReader(
  code: FunctionBuilder,
  { circuit }: RuleCircuit,
  transposed: boolean,
  strips: readonly [number, number, number],
): BlockReader {
  const known = new Map<string, number>();
  const localOf: BlockReader = (wire, strip, row) => {
    const node = circuit.node(wire);
    const read = (source: Wire, from = strip): Code => op.get(localOf(source, from, row));
    const once = (instructions: () => Code[]): number => {
      const key = `${wire} ${strip} ${row}`;
      const local = known.get(key) ?? code.value(TYPE.v128, ...instructions());
      known.set(key, local);
      return local;
    };
    if (node.kind === "plane") {
      return once(() => [
        op.get(strips[strip + 1] as number),
        op.load(node.plane * PLANE_BYTES + (row + 1) * ROW_BYTES),
      ]);
    }
    if (node.kind === "gate") return once(() => [read(node.a), read(node.b), op[node.gate]()]);
    const { source, by } = node;
    if (by === 0) return localOf(source, strip, row);
    if ((node.kind === "down") !== transposed) return localOf(source, strip, by);
    return once(() =>
      by < 0
        ? [read(source), read(source), op.i16x8Add(), read(source, -1), op.i32Const(15), op.i16x8ShiftRight(), op.or()]
        : [
            read(source),
            op.i32Const(1),
            op.i16x8ShiftRight(),
            read(source, 1),
            op.i32Const(15),
            op.i16x8ShiftLeft(),
            op.or(),
          ],
    );
  };
  return localOf;
}

/** Stores each plane, and gives the local that holds the cells that changed in any. */
function emitStores(code: FunctionBuilder, next: readonly number[], to: number, grid: number | undefined): number {
  const flips = next.map((value, plane) => {
    const offset = plane * PLANE_BYTES + ROW_BYTES;
    const old = code.value(TYPE.v128, op.get(to), op.load(offset));
    const onGrid = grid === undefined ? [] : [op.get(grid), op.load(ROW_BYTES), op.and()];
    const flipped = code.value(TYPE.v128, op.get(old), op.get(value), op.xor(), ...onGrid);
    code.emit(
      op.get(to),
      ...(grid === undefined ? [op.get(value)] : [op.get(old), op.get(flipped), op.xor()]),
      op.store(offset),
    );
    return flipped;
  });
  return flips.reduce((all, flipped) => code.value(TYPE.v128, op.get(all), op.get(flipped), op.or()));
}

/** The three by three blocks around this one that can see a change, in the low bits of a set. */
function blocksSeeing(code: FunctionBuilder, flips: number): Code[] {
  const zero = code.local(TYPE.v128);
  const signs = [op.i8x16Narrow(), op.i8x16Bitmask()];
  const ends = code.value(TYPE.i32, op.get(flips), op.i32Const(15), op.i16x8ShiftLeft(), op.get(flips), ...signs);
  const lookUp = (column: number): Code[] => [
    op.i32Const(2),
    op.i32ShiftLeft(),
    op.i32Load(WAKE_TABLES_ADDRESS + column * TABLE_BYTES),
  ];
  return [
    ...[op.get(ends), op.i32Const(255), op.i32And(), ...lookUp(0)],
    ...[op.get(flips), op.get(zero), op.i16x8Equal(), op.get(zero), ...signs, ...lookUp(1), op.i32Or()],
    ...[op.get(ends), op.i32Const(8), op.i32ShiftRight(), ...lookUp(2), op.i32Or()],
  ];
}
