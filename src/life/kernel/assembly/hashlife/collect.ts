// Garbage collection by marking and sliding, while no job is open. Marks are a bit in the kind bytes. New addresses wait
// in the pages' buckets, which are filled again afterwards.
import { eachUnfinished } from "./frames";
import { leafSlotBytes, nodeAt, UNKNOWN } from "./nodes";
import { arena, BUCKETS_OFFSET, kindAt, LEAF, MARKED, NODE, PAGE_BYTES, pagesInUseEnd, SLOT_BYTES } from "./pages";
import { isPair } from "./pairs";
import { refileAll } from "./refile";
import { addWork } from "./step";

/** In rough nanoseconds. */
const SLOT_WORK: f64 = 20;

let keepsFutures: bool = false;

/** Frees all but two roots, the stacks' nodes with their own futures and, if asked, all that is known to come of any. */
export function collectFrom(roots: usize, keepFutures: bool): void {
  keepsFutures = keepFutures;
  addWork(SLOT_WORK * f64((pagesInUseEnd() - arena.firstPage) / SLOT_BYTES));
  mark(load<usize>(roots));
  mark(load<usize>(roots, 4));
  eachUnfinished((place) => {
    mark(load<usize>(place));
    markFutures(load<usize>(place));
  });
  const end = planMoves();
  repointField(roots);
  repointField(roots + 4);
  eachUnfinished(repointField);
  slide();
  arena.nextPage = (end + PAGE_BYTES - 1) & ~(PAGE_BYTES - 1);
  refileAll();
}

/** Empty space, UNKNOWN and a pair's label are not addresses of slots. */
function isSlot(value: usize): bool {
  return value !== 0 && !(value & 1);
}

function mark(address: usize): void {
  if (!isSlot(address)) return;
  const kind = load<u8>(kindAt(address));
  if (kind & MARKED) return;
  store<u8>(kindAt(address), kind | MARKED);
  if (kind & LEAF) return;
  for (let field = address; field < address + 16; field += 4) mark(load<usize>(field));
  if (keepsFutures) inline.always(markFutures(address));
}

function markFutures(address: usize): void {
  // The parts of a short jump's frame may be leaves.
  if (address === 0 || load<u8>(kindAt(address)) & LEAF) return;
  const node = nodeAt(address);
  mark(node.future);
  mark(isPair(address) ? node.motion : node.nearFuture);
}

/** Gives each marked slot its new address, and returns where they end. */
function planMoves(): usize {
  let to = arena.firstPage;
  for (let page = arena.firstPage, end = pagesInUseEnd(); page < end; page += PAGE_BYTES) {
    for (let from = page; from < page + BUCKETS_OFFSET; from += SLOT_BYTES) {
      const kind = load<u8>(kindAt(from));
      const bytes = kind & MARKED ? bytesOf(kind) : 0;
      if ((to & (PAGE_BYTES - 1)) + bytes > BUCKETS_OFFSET) to = (to | (PAGE_BYTES - 1)) + 1;
      store<usize>(forwardingOf(from), bytes ? to : UNKNOWN);
      to += bytes;
    }
  }
  return to;
}

function slide(): void {
  for (let page = arena.firstPage, end = pagesInUseEnd(); page < end; page += PAGE_BYTES) {
    for (let from = page; from < page + BUCKETS_OFFSET; from += SLOT_BYTES) {
      const kind = load<u8>(kindAt(from));
      store<u8>(kindAt(from), 0);
      if (!(kind & MARKED)) continue;
      const to = load<usize>(forwardingOf(from));
      for (let at: usize = 0, bytes = bytesOf(kind); at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
      store<u8>(kindAt(to), kind & (NODE | LEAF));
      if (kind & NODE) repoint(to);
    }
  }
}

function repoint(address: usize): void {
  const node = nodeAt(address);
  for (let field = address; field < address + 20; field += 4) inline.always(repointField(field));
  node.nearFuture = newAddress(node.nearFuture);
  if (node.nearFuture === UNKNOWN) node.stamp = 0;
  node.motion = isPair(address) ? newAddress(node.motion) : 0;
  if (node.motion === UNKNOWN) node.future = UNKNOWN;
}

function repointField(field: usize): void {
  store<usize>(field, newAddress(load<usize>(field)));
}

function newAddress(address: usize): usize {
  return isSlot(address) ? load<usize>(forwardingOf(address)) : address;
}

function bytesOf(kind: u8): usize {
  return kind & LEAF ? leafSlotBytes() : SLOT_BYTES;
}

function forwardingOf(address: usize): usize {
  return (address & ~(PAGE_BYTES - 1)) + BUCKETS_OFFSET + (address & (PAGE_BYTES - 1)) / 8;
}
