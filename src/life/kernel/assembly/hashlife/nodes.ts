// The hash-consed quadtree: equal squares are one node, so a node's future is computed once.
//
// A node is known by its address. A leaf takes `leafBytes`, in whole slots. Address 0 is empty space at every level;
// nothing is ever written in its page, so it reads as four empty children, an empty future or an empty leaf.
import { reserve } from "../memory";
import {
  BUCKET_ENTRIES,
  bucketAfter,
  entriesWith,
  hashOfPair,
  homeBucket,
  isFull,
  isInSpillTable,
  leafTag,
  nodeTag,
  publish,
  spillBucket,
  tagsOf,
} from "./lookup";
import { freeSlots, kindAt, LEAF, NODE, SLOT_BYTES, SPILLED, takeSlots } from "./pages";

/** Not an address: a future that is not known. */
export const UNKNOWN: usize = 1;

@unmanaged
export class Node {
  nw: usize;
  ne: usize;
  sw: usize;
  se: usize;
  /** The centre, after as many generations as the node's size allows. Threads that race here store the same value. */
  future: usize;
  /** What motion.ts knows of it. A pair of pairs.ts has the second layer of its future here. */
  motion: usize;
  /** The centre after fewer generations, and a stamp that says how many. The two are written as one. */
  nearFuture: usize;
  stamp: u16;
  /** The last call of `jump` in which a thread started on it. */
  takenIn: u16;
}

export let leafBytes: usize = 0;
/** Room for the children of up to nine nodes, for `joinAll`. */
export let keys: usize = 0;

export function prepareNodes(bytesOfLeaf: usize): void {
  leafBytes = bytesOfLeaf;
  keys = reserve(9 * 16);
}

export function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

export function leafSlotBytes(): usize {
  return max(leafBytes, SLOT_BYTES);
}

export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return (nw | ne | sw | se) === 0 ? 0 : nodeOf(i32x4(i32(nw), i32(ne), i32(sw), i32(se)));
}

/**
 * Writes the nodes of the first `count` keys to `to`. The first pass takes the likeliest entry for each and never
 * branches on what it reads, so that the processor waits for all of their cache misses at once.
 */
export function joinAll(count: usize, to: usize): void {
  const first = keys;
  let missed: u32 = 0;
  for (let index: usize = 0; index < count; index++) {
    const key = v128.load(first + 16 * index);
    const hash = hashOfNode(key);
    const tag = nodeTag(hash);
    const home = inline.always(homeBucket(key));
    const mayBeSpilled = i32(entriesWith(tagsOf(home), tag) === 0) & i32(isFull(home));
    const bucket = home ^ ((home ^ spillBucket(hash)) & -mayBeSpilled);
    // With no such tag, this reads the zeros at the bucket's end.
    const address = load<usize>(bucket + 4 * ctz(entriesWith(tagsOf(bucket), tag) | 0x8000));
    store<usize>(to + 4 * index, address);
    missed |= u32(v128.any_true(v128.xor(v128.load(address), key))) << u32(index);
  }
  for (; missed; missed &= missed - 1) store<usize>(to + 4 * ctz(missed), nodeOf(v128.load(first + 16 * ctz(missed))));
}

function nodeOf(children: v128): usize {
  const fresh = inline.always(freeSlots(SLOT_BYTES));
  const hash = hashOfNode(children);
  v128.store(fresh, children);
  v128.store(fresh, i32x4(UNKNOWN, 0, 0, 0), 16);
  return inline.always(findOrFile(fresh, NODE, hash, inline.always(homeBucket(children))));
}

/** The leaf that holds the `leafBytes` at `content`. */
export function leafOf(content: usize): usize {
  if (inline.always(isSame(content, 0, LEAF))) return 0;
  const fresh = inline.always(freeSlots(leafSlotBytes()));
  for (let offset: usize = 0; offset < leafBytes; offset += 16) v128.store(fresh + offset, v128.load(content + offset));
  const hash = inline.always(hashOfLeaf(content));
  return inline.always(findOrFile(fresh, LEAF, hash, spillBucket(hash)));
}

/** Gives the filed twin of what has been written in the next free slots, or else takes those slots and files them. */
function findOrFile(fresh: usize, kind: u8, hash: u64, bucket: usize): usize {
  const tag = kind === NODE ? nodeTag(hash) : leafTag(hash);
  while (true) {
    const tags = tagsOf(bucket);
    for (let hits = entriesWith(tags, tag); hits; hits &= hits - 1) {
      const address = load<usize>(bucket + 4 * ctz(hits));
      if (inline.always(isSame(fresh, address, kind))) return address;
    }
    for (let entry = usize(ctz(entriesWith(tags, 0))); entry < BUCKET_ENTRIES; entry++) {
      const isSpilled = isInSpillTable(bucket);
      store<u8>(kindAt(fresh), kind | (SPILLED * u8(isSpilled)));
      const rival = publish(bucket, entry, fresh, tag);
      if (rival === 0) {
        takeSlots(kind === NODE ? SLOT_BYTES : leafSlotBytes(), isSpilled);
        return fresh;
      }
      store<u8>(kindAt(fresh), 0);
      if (load<u8>(kindAt(rival)) & kind && isSame(fresh, rival, kind)) return rival;
    }
    bucket = bucketAfter(bucket, hash);
  }
}

function isSame(a: usize, b: usize, kind: u8): bool {
  let difference = v128.xor(v128.load(a), v128.load(b));
  for (let offset: usize = 16; kind === LEAF && offset < leafBytes; offset += 16) {
    difference = v128.or(difference, v128.xor(v128.load(a + offset), v128.load(b + offset)));
  }
  return !v128.any_true(difference);
}

export function hashOfNode(children: v128): u64 {
  return hashOfPair(i64x2.extract_lane(children, 0), i64x2.extract_lane(children, 1));
}

export function hashOfLeaf(content: usize): u64 {
  let hash: u64 = 0;
  for (let at = content; at < content + leafBytes; at += 16) {
    // A product carries changes only upward, so the high rows are first folded into the low ones.
    const first = load<u64>(at) ^ rotl<u64>(hash, 32);
    const second = load<u64>(at, 8);
    hash = hashOfPair(first ^ (first >> 29), second ^ (second >> 29));
  }
  return hash;
}
