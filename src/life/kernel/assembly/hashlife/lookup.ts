// Finds a node by its content, with few cache misses.
//
// Layout: a bucket of 16 entries for every 8 slots | a hash table, in room for two entries a slot.
// A node is filed in the bucket of its newest child. Nodes that were made together are looked for together, so their
// buckets share cache lines and pages. Leaves, and the fifth or so of nodes whose bucket is full, spill into the table,
// which is kept only as large as they need.
// An entry is an address, with bits of the hash wherever an address has none, so a miss rarely touches a node.

export const LOOKUP_BYTES_PER_SLOT: usize = 16;
/** For aligning the buckets, and rounding their number up. */
export const LOOKUP_SLACK: usize = 128;

const BUCKET_BYTES: usize = 64;
const BUCKET_REACH_BITS: usize = 8;
const LEAST_ENTRIES: usize = 1024;

/** The bits of an entry that are not its address. */
export let tagMask: usize = 0;

let firstSlot: usize = 0;
let buckets: usize = 0;
let table: usize = 0;
let tableEnd: usize = 0;
let entries: usize = 0;
let mostEntries: usize = 0;
let spilled: usize = 0;

/** Moves to just past the slots. `growth` is how many times as many nodes to expect. All must then be filed afresh. */
export function placeLookup(first: usize, end: usize, slots: usize, growth: f64): void {
  firstSlot = first;
  tagMask = ~(usize.MAX_VALUE >> clz(end)) | 31;
  buckets = (end + BUCKET_BYTES - 1) & ~(BUCKET_BYTES - 1);
  table = bucketFor(end, 0, 0, 0) + BUCKET_BYTES;
  mostEntries = 2 * slots;
  entries = max(LEAST_ENTRIES, usize(3 * growth * f64(spilled)));
}

export function clearLookup(): void {
  entries = min(entries, mostEntries);
  tableEnd = table + 4 * entries;
  spilled = 0;
  memory.fill(buckets, 0, tableEnd - buckets);
}

/** Counts an entry in the table, and says whether that has had to grow, so that all must be filed afresh. */
export function outgrowsTable(): bool {
  if (++spilled < (entries / 5) * 3) return false;
  entries *= 2;
  return true;
}

/** The lowest bit tells a node from a leaf, and a node's entry from an empty one. */
export function tagOf(hash: u64, isNode: bool): usize {
  return (usize(hash) & tagMask & ~1) | usize(isNode);
}

export function bucketFor(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return buckets + ((max(max(nw, ne), max(sw, se)) - firstSlot) >> BUCKET_REACH_BITS) * BUCKET_BYTES;
}

/** A bit for each entry of a bucket that has the tag. The empty ones have the tag 0. */
export function entriesWith(bucket: usize, tag: usize): u32 {
  const mask = i32x4.splat(i32(tagMask));
  const wanted = i32x4.splat(i32(tag));
  const a = i32x4.eq(v128.and(v128.load(bucket), mask), wanted);
  const b = i32x4.eq(v128.and(v128.load(bucket, 16), mask), wanted);
  const c = i32x4.eq(v128.and(v128.load(bucket, 32), mask), wanted);
  const d = i32x4.eq(v128.and(v128.load(bucket, 48), mask), wanted);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
}

export function entryFor(hash: u64): usize {
  return table + (usize(((hash >> 32) * u64(entries)) >> 32) << 2);
}

export function entryAfter(entry: usize): usize {
  return select(table, entry + 4, entry + 4 === tableEnd);
}

/** Files an address that is known to be new, and says whether the table is still large enough. A leaf's bucket is 0. */
export function file(address: usize, hash: u64, bucket: usize): bool {
  const free = bucket ? inline.always(entriesWith(bucket, 0)) : 0;
  let entry = free ? bucket + 4 * ctz(free) : entryFor(hash);
  while (load<usize>(entry) !== 0) entry = entryAfter(entry);
  store<usize>(entry, address | tagOf(hash, bucket !== 0));
  return free !== 0 || !outgrowsTable();
}
