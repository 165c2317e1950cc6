// The hash-consed quadtree: equal squares are one node, so a node's future is computed once.
//
// Arena: `capacity` slots of 32 bytes | the lookup of lookup.ts | a kind byte for each slot.
// A node is known by its address. A leaf takes `leafBytes`, in whole slots. Address 0 is empty space at every level;
// nothing is ever written there, so it reads as four empty children, an empty future or an empty leaf.
import { outOfMemory } from "../host";
import { arenaStart, ensureMemory } from "../memory";
import {
  bucketFor,
  clearLookup,
  entriesWith,
  entryAfter,
  entryFor,
  file,
  LOOKUP_BYTES_PER_SLOT,
  LOOKUP_SLACK,
  outgrowsTable,
  placeLookup,
  tagMask,
  tagOf,
} from "./lookup";

export const SLOT_BYTES: usize = 32;
const BYTES_PER_SLOT_IN_ALL: usize = SLOT_BYTES + LOOKUP_BYTES_PER_SLOT + 1;
/** Not an address: a future that is not known. */
export const UNKNOWN: usize = 1;

export const NODE: u8 = 1;
export const LEAF: u8 = 2;

const FIRST_CAPACITY: usize = 1 << 12;

@unmanaged
export class Node {
  nw: usize;
  ne: usize;
  sw: usize;
  se: usize;
  /** The centre, after as many generations as the node's size allows. */
  future: usize;
  /** The centre after fewer, and a stamp that says how many. */
  nearFuture: usize;
  stamp: u32;
}

export let firstSlot: usize = 0;
export let nextSlot: usize = 0;
export let leafBytes: usize = 0;
/** Where the slots end, and the lookup begins. */
export let slotsEnd: usize = 0;
export let kinds: usize = 0;

let capacity: usize = 0;
let mostSlots: usize = 0;

export function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

export function clearNodes(bytesOfLeaf: usize, mostBytes: usize): void {
  leafBytes = bytesOfLeaf;
  firstSlot = arenaStart();
  nextSlot = firstSlot;
  mostSlots = mostBytes / BYTES_PER_SLOT_IN_ALL;
  resize(min(FIRST_CAPACITY, mostSlots));
}

export function limitNodes(mostBytes: usize): void {
  mostSlots = max(capacity, mostBytes / BYTES_PER_SLOT_IN_ALL);
}

export function slotsInUse(): usize {
  return (nextSlot - firstSlot) / SLOT_BYTES;
}

export function slotLimit(): usize {
  return mostSlots;
}

export function kindAt(address: usize): usize {
  return kinds + (address - firstSlot) / SLOT_BYTES;
}

export function leafSlotBytes(): usize {
  return max(leafBytes, SLOT_BYTES);
}

export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const north = u64(nw) | (u64(ne) << 32);
  const south = u64(sw) | (u64(se) << 32);
  if ((north | south) === 0) return 0;
  const hash = hashOfPair(north, south, 0);
  const tag = tagOf(hash, true);
  const bucket = inline.always(bucketFor(nw, ne, sw, se));
  for (let hits = inline.always(entriesWith(bucket, tag)); hits; hits &= hits - 1) {
    const address = load<usize>(bucket + 4 * ctz(hits)) ^ tag;
    if (load<u64>(address) === north && load<u64>(address, 8) === south) return address;
  }
  const free = inline.always(entriesWith(bucket, 0));
  let entry = free ? bucket + 4 * ctz(free) : entryFor(hash);
  for (let held = load<usize>(entry); held !== 0; held = load<usize>(entry)) {
    const address = held ^ tag;
    if ((address & tagMask) === 0 && load<u64>(address) === north && load<u64>(address, 8) === south) return address;
    entry = entryAfter(entry);
  }
  if (nextSlot === slotsEnd) {
    grow();
    return join(nw, ne, sw, se);
  }
  const address = nextSlot;
  nextSlot += SLOT_BYTES;
  store<u64>(address, north);
  store<u64>(address, south, 8);
  v128.store(address, i32x4(UNKNOWN, 0, 0, 0), 16);
  store<u8>(kindAt(address), NODE);
  store<usize>(entry, address | tag);
  if (!free && outgrowsTable()) refile(nextSlot);
  return address;
}

/** The leaf that holds the `leafBytes` at `content`. */
export function leafOf(content: usize): usize {
  if (sameLeaf(content, 0)) return 0;
  const hash = hashOfLeaf(content);
  const tag = tagOf(hash, false);
  let entry = entryFor(hash);
  for (let held = load<usize>(entry); held !== 0; held = load<usize>(entry)) {
    const address = held ^ tag;
    if ((address & tagMask) === 0 && sameLeaf(content, address)) return address;
    entry = entryAfter(entry);
  }
  if (nextSlot + leafSlotBytes() > slotsEnd) {
    grow();
    return leafOf(content);
  }
  const address = nextSlot;
  nextSlot += leafSlotBytes();
  for (let offset: usize = 0; offset < leafBytes; offset += 16)
    v128.store(address + offset, v128.load(content + offset));
  store<u8>(kindAt(address), LEAF);
  store<usize>(entry, address | tag);
  if (outgrowsTable()) refile(nextSlot);
  return address;
}

function sameLeaf(a: usize, b: usize): bool {
  let difference = v128.xor(v128.load(a), v128.load(b));
  for (let offset: usize = 16; offset < leafBytes; offset += 16) {
    difference = v128.or(difference, v128.xor(v128.load(a + offset), v128.load(b + offset)));
  }
  return !v128.any_true(difference);
}

function hashOfPair(first: u64, second: u64, seed: u64): u64 {
  const a = (first ^ seed) * 0x9e3779b97f4a7c15;
  const b = (second ^ rotl<u64>(a, 32)) * 0xc2b2ae3d27d4eb4f;
  return (b ^ (b >> 32)) * 0xd6e8feb86659fd93;
}

function hashOfLeaf(content: usize): u64 {
  let hash: u64 = 0;
  for (let at = content; at < content + leafBytes; at += 16) {
    hash = hashOfPair(load<u64>(at), load<u64>(at, 8), rotl<u64>(hash, 32));
  }
  return hash;
}

function grow(): void {
  if (capacity >= mostSlots) outOfMemory();
  resize(min(mostSlots, capacity * (capacity < 1 << 18 ? 4 : 2)));
}

function resize(slots: usize): void {
  ensureMemory(u64(firstSlot + LOOKUP_SLACK) + u64(slots) * BYTES_PER_SLOT_IN_ALL);
  const oldKinds = kinds;
  capacity = slots;
  slotsEnd = firstSlot + slots * SLOT_BYTES;
  kinds = slotsEnd + LOOKUP_SLACK + slots * LOOKUP_BYTES_PER_SLOT;
  memory.copy(kinds, oldKinds, slotsInUse());
  placeLookup(firstSlot, slotsEnd, slots, f64(slots) / f64(slotsInUse() + 1));
  refile(nextSlot);
}

/** Files every node below `end`, which becomes the next free slot. */
export function refile(end: usize): void {
  nextSlot = end;
  do clearLookup();
  while (!fileAll());
}

function fileAll(): bool {
  for (let address = firstSlot; address < nextSlot; ) {
    const node = nodeAt(address);
    const isLeaf = load<u8>(kindAt(address)) === LEAF;
    const hash = isLeaf ? hashOfLeaf(address) : hashOfPair(load<u64>(address), load<u64>(address, 8), 0);
    if (!file(address, hash, isLeaf ? 0 : bucketFor(node.nw, node.ne, node.sw, node.se))) return false;
    address += isLeaf ? leafSlotBytes() : SLOT_BYTES;
  }
  return true;
}
