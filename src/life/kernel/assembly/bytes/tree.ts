// A rule tree's program, in 32-bit words: kind | depth | root | nine pairs (dx, dy), `depth` of them in use | entries.
// An entry is the index of a node's first entry or, at the last level, a state.
import { reserve } from "../memory";

const DEPTH: usize = 4;
const ROOT: usize = 8;
const ORDER: usize = 12;
const ENTRIES: usize = 84;

let offsets: usize = 0;

export function prepareTree(): void {
  offsets = reserve(9 * 4);
}

/** Walks the tree for two cells at once, so that their chains of loads overlap. It may write one cell past `width`. */
export function stepTree(program: usize, from: usize, to: usize, stride: usize, width: i32, height: i32): void {
  const depthBytes = load<usize>(program, DEPTH) << 2;
  const root = load<usize>(program, ROOT);
  for (let level: usize = 0; level < depthBytes; level += 4) {
    const pair = program + 2 * level;
    store<usize>(offsets + level, (load<usize>(pair, ORDER + 4) + 1) * stride + load<usize>(pair, ORDER) + 1);
  }
  for (let y: usize = 0; y < usize(height); y++) {
    for (let cell = y * stride, end = cell + usize(width); cell < end; cell += 2) {
      let first = root;
      let second = root;
      for (let level: usize = 0; level < depthBytes; level += 4) {
        const neighbour = from + cell + load<usize>(offsets + level);
        first = load<usize>(program + ((first + load<u8>(neighbour)) << 2), ENTRIES);
        second = load<usize>(program + ((second + load<u8>(neighbour, 1)) << 2), ENTRIES);
      }
      store<u16>(to + cell, first | (second << 8));
    }
  }
}
