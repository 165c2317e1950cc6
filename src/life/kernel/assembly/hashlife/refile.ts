// Fills the lookup again, after the spill table or the nodes have moved.
import { bucketAfter, entriesWith, homeBucket, isFull, leafTag, nodeTag, publish, spillBucket, tagsOf } from "./lookup";
import { hashOfLeaf, hashOfNode } from "./nodes";
import {
  arena,
  BUCKETS_OFFSET,
  capacity,
  KINDS_OFFSET,
  kindAt,
  LEAF,
  NODE,
  PAGE_BYTES,
  PAGE_SLOTS,
  placeSpillTable,
  SLOT_BYTES,
  SPILLED,
} from "./pages";

/** Fills an empty spill table. */
export function refileSpilled(): void {
  let spills: usize = 0;
  for (let page = arena.firstPage; page < arena.nextPage; page += PAGE_BYTES) {
    for (let slot: usize = 0; slot < PAGE_SLOTS; slot += 16) {
      const kinds = v128.load(page + slot, KINDS_OFFSET);
      for (let bits = i8x16.bitmask(i8x16.shl(kinds, 7 - ctz<i32>(SPILLED))); bits; bits &= bits - 1, spills++) {
        spill(page + (slot + ctz(bits)) * SLOT_BYTES);
      }
    }
  }
  arena.spills = spills;
}

export function refileAll(): void {
  let spills: usize = 0;
  for (let page = arena.firstPage; page < arena.nextPage; page += PAGE_BYTES) {
    memory.fill(page + BUCKETS_OFFSET, 0, KINDS_OFFSET - BUCKETS_OFFSET);
  }
  for (let page = arena.firstPage; page < arena.nextPage; page += PAGE_BYTES) {
    for (let address = page; address < page + BUCKETS_OFFSET; address += SLOT_BYTES) {
      const kind = load<u8>(kindAt(address));
      if (kind === 0 || (kind === NODE && fileAtHome(address))) continue;
      store<u8>(kindAt(address), kind | SPILLED);
      spills++;
    }
  }
  placeSpillTable(capacity(), max(2 * spills + PAGE_SLOTS, arena.spills));
  refileSpilled();
}

function fileAtHome(address: usize): bool {
  const bucket = homeBucket(v128.load(address));
  if (isFull(bucket)) return false;
  append(bucket, address, nodeTag(hashOfNode(v128.load(address))));
  return true;
}

function spill(address: usize): void {
  const isLeaf = load<u8>(kindAt(address)) & LEAF;
  const hash = isLeaf ? hashOfLeaf(address) : hashOfNode(v128.load(address));
  let bucket = spillBucket(hash);
  while (isFull(bucket)) bucket = bucketAfter(bucket, hash);
  inline.always(append(bucket, address, isLeaf ? leafTag(hash) : nodeTag(hash)));
}

function append(bucket: usize, address: usize, tag: u32): void {
  publish(bucket, ctz(entriesWith(tagsOf(bucket), 0)), address, tag);
}
