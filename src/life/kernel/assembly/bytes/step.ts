// Rules that no small circuit computes run on a byte for each cell, in two square scratch fields of one stride.
// A step reads a rectangle with a rim of `range` cells and writes it without the rim, so the picture moves up and left.
import { reserve } from "../memory";
import { prepareRange, stepRange } from "./range";
import { prepareTree, stepTree } from "./tree";

const TREE: i32 = 0;
/** Whole vectors are read and written, which may pass a row's end. */
const ROW_SLACK: usize = 32;

export let range: i32 = 1;
export let stride: usize = 0;
export let firstField: usize = 0;
export let secondField: usize = 0;

let evenProgram: usize = 0;
let oddProgram: usize = 0;

/** The programs are laid out by ../../byte-program.ts, and start with their kind. `side` includes the rim. */
export function prepareByteRule(even: usize, odd: usize, ruleRange: i32, side: usize): void {
  evenProgram = even;
  oddProgram = odd;
  range = ruleRange;
  stride = (side + ROW_SLACK) & ~15;
  firstField = reserve(stride * (side + 1));
  secondField = reserve(stride * (side + 1));
  prepareTree();
  if (load<i32>(even) !== TREE) prepareRange(even, odd, stride, side);
}

/** `odd` is the generation's parity, and `isCornerOdd` that of x + y at the first cell written. */
export function stepBytes(from: usize, to: usize, width: i32, height: i32, odd: bool, isCornerOdd: bool = false): void {
  const program = odd ? oddProgram : evenProgram;
  if (load<i32>(program) === TREE) stepTree(program, from, to, stride, width, height);
  else stepRange(program, from, to, stride, width, height, isCornerOdd);
}
