// Garbage collection by marking and sliding. Marks are a bit in the kind bytes; new addresses wait in the
// lookup's space, which is filled again afterwards.
import {
  firstSlot,
  kindAt,
  LEAF,
  leafSlotBytes,
  NODE,
  nextSlot,
  nodeAt,
  refile,
  SLOT_BYTES,
  slotsEnd,
  UNKNOWN,
} from "./nodes";

const MARKED: u8 = 4;

/** Keeps a node and all that it is made of, and, with `futures`, all that is known to come of them. */
export function mark(address: usize, futures: bool): void {
  if (address <= UNKNOWN) return;
  const kind = load<u8>(kindAt(address));
  if (kind & MARKED) return;
  store<u8>(kindAt(address), kind | MARKED);
  if (kind === LEAF) return;
  const node = nodeAt(address);
  mark(node.nw, futures);
  mark(node.ne, futures);
  mark(node.sw, futures);
  mark(node.se, futures);
  if (futures) markFutures(address, true);
}

export function markFutures(address: usize, theirsToo: bool): void {
  mark(nodeAt(address).future, theirsToo);
  mark(nodeAt(address).nearFuture, theirsToo);
}

/** Gives each marked node its new address. After this, and before `slide`, `newAddress` answers. */
export function planMoves(): void {
  let to = firstSlot;
  for (let from = firstSlot; from < nextSlot; from += sizeAt(from)) {
    const marked = load<u8>(kindAt(from)) & MARKED;
    store<usize>(forwardingOf(from), marked ? to : UNKNOWN);
    if (marked) to += sizeAt(from);
  }
}

export function newAddress(address: usize): usize {
  return address <= UNKNOWN ? address : load<usize>(forwardingOf(address));
}

export function slide(): void {
  let end = firstSlot;
  for (let from = firstSlot, size: usize = 0; from < nextSlot; from += size) {
    size = sizeAt(from);
    const kind = load<u8>(kindAt(from));
    if (!(kind & MARKED)) continue;
    for (let offset: usize = 0; offset < size; offset += 16) v128.store(end + offset, v128.load(from + offset));
    store<u8>(kindAt(end), kind & ~MARKED);
    if (kind & NODE) repoint(end);
    end += size;
  }
  refile(end);
}

function repoint(address: usize): void {
  for (let field = address; field < address + 24; field += 4) store<usize>(field, newAddress(load<usize>(field)));
  if (nodeAt(address).nearFuture === UNKNOWN) nodeAt(address).stamp = 0;
}

function sizeAt(address: usize): usize {
  return load<u8>(kindAt(address)) & LEAF ? leafSlotBytes() : SLOT_BYTES;
}

function forwardingOf(address: usize): usize {
  return slotsEnd + (address - firstSlot) / 8;
}
