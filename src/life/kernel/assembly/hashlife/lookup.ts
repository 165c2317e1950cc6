// Finds a node by its content, with few cache misses.
//
// A bucket is one cache line: 12 addresses | a byte of the hash for each, its tag | 4 bytes of zeros. It fills in order.
// A node is filed in a bucket beside its newest child, since nodes that were made together are looked for together.
// Leaves, and nodes whose bucket is full, go to the spill table, which is an ordinary hash table of such buckets.
//
// A thread writes a node, publishes its address by compare-and-swap, and only then writes the tag. So a search has to
// look at every entry from the first without a tag.
import { inJob } from "../team";
import { BUCKETS_OFFSET, PAGE_BYTES } from "./pages";

export const BUCKET_BYTES: usize = 64;
export const BUCKET_ENTRIES: usize = 12;
/** The spill table grows when its buckets hold this many on average. */
export const SPILLS_PER_BUCKET: usize = 9;

const TAGS_OFFSET: usize = 48;
/** Spreads a page's slots evenly over its 14 buckets, in 65,536ths. */
const BUCKETS_PER_BYTE: usize = 298;

let table: usize = 0;
let tableBuckets: usize = 0;

export function setSpillTable(start: usize, buckets: usize): void {
  table = start;
  tableBuckets = buckets;
}

export function hashOfPair(first: u64, second: u64): u64 {
  const sum = first * 0x9e3779b97f4a7c15 + second * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 32)) * 0xd6e8feb86659fd93;
}

/** No tag is 0, and the top bit tells a node's from a leaf's. */
export function nodeTag(hash: u64): u32 {
  return (u32(hash) >> 25) | 128;
}

export function leafTag(hash: u64): u32 {
  return max<u32>(1, u32(hash) >> 25);
}

/** The bucket for a node with these four children. */
export function homeBucket(children: v128): usize {
  const pairs = i32x4.max_u(children, i32x4.shuffle(children, children, 2, 3, 0, 1));
  const newest = usize(i32x4.extract_lane(i32x4.max_u(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0));
  const index = ((newest & (PAGE_BYTES - 1)) * BUCKETS_PER_BYTE) >> 16;
  return (newest & ~(PAGE_BYTES - 1)) + BUCKETS_OFFSET + index * BUCKET_BYTES;
}

export function spillBucket(hash: u64): usize {
  return table + usize(((hash >> 32) * u64(tableBuckets)) >> 32) * BUCKET_BYTES;
}

export function isInSpillTable(bucket: usize): bool {
  return bucket >= table;
}

/** Where a search goes on from a full bucket. */
export function bucketAfter(bucket: usize, hash: u64): usize {
  if (bucket < table) return spillBucket(hash);
  return select(table, bucket + BUCKET_BYTES, bucket + BUCKET_BYTES === table + tableBuckets * BUCKET_BYTES);
}

export function tagsOf(bucket: usize): v128 {
  return v128.load(bucket, TAGS_OFFSET);
}

export function isFull(bucket: usize): bool {
  return load<u8>(bucket, TAGS_OFFSET + BUCKET_ENTRIES - 1) !== 0;
}

/** A bit for each entry with the tag. For the tag 0, the bits past the last entry are set too. */
export function entriesWith(tags: v128, tag: u32): u32 {
  return i8x16.bitmask(i8x16.eq(tags, i8x16.splat(i8(tag))));
}

/** Puts an address in an entry that has no tag, and returns 0, or else the address that another thread has put there. */
export function publish(bucket: usize, entry: usize, address: usize, tag: u32): usize {
  if (inJob) {
    const rival = atomic.cmpxchg<usize>(bucket + 4 * entry, 0, address);
    if (rival) return rival;
  } else store<usize>(bucket + 4 * entry, address);
  store<u8>(bucket + entry, tag, TAGS_OFFSET);
  return 0;
}
