// HashLife's arena: pages of 4 kB | the spill table of lookup.ts.
//
// A page is 96 slots of 32 bytes | 14 buckets of the lookup | a kind byte for each slot. Each thread fills a page of its
// own. Pages never move when the arena grows, so only the spill table has to be built again.
import { outOfMemory } from "../host";
import { arenaStart, ensureMemory, noticeGrowth } from "../memory";
import { closeJob, inJob, openJob, seat } from "../team";
import { BUCKET_BYTES, SPILLS_PER_BUCKET, setSpillTable } from "./lookup";
import { refileSpilled } from "./refile";

export const PAGE_BYTES: usize = 4096;
export const SLOT_BYTES: usize = 32;
export const PAGE_SLOTS: usize = 96;
export const BUCKETS_OFFSET: usize = PAGE_SLOTS * SLOT_BYTES;
export const KINDS_OFFSET: usize = PAGE_BYTES - 128;

/** The bits of a kind byte. A slot with none is unused, the rest of a leaf, or scratch that no collection keeps. */
export const NODE: u8 = 1;
export const LEAF: u8 = 2;
export const SPILLED: u8 = 4;
export const MARKED: u8 = 8;

const FIRST_PAGES: usize = 32;

/** What the threads share. Only `nextPage` and `spills` change while a job is open. */
@unmanaged
class Arena {
  nextPage: usize;
  /** The entries in the spill table, and one for every slot that a thread may yet fill in its page. */
  spills: usize;
  firstPage: usize;
  pagesEnd: usize;
  spillBuckets: usize;
  /** Counts the times that every thread has had to give up its page. */
  layout: u32;
}

export const arena = changetype<Arena>(memory.data(64, 64));
const NEXT_PAGE: usize = changetype<usize>(arena) + offsetof<Arena>("nextPage");
const SPILLS: usize = changetype<usize>(arena) + offsetof<Arena>("spills");

let nextSlot: usize = 0;
let slotsEnd: usize = 0;
let unusedSpills: usize = 0;
let knownLayout: u32 = 0;
let mostPages: usize = 0;

export function clearPages(mostBytes: usize): void {
  arena.firstPage = (arenaStart() + PAGE_BYTES - 1) & ~(PAGE_BYTES - 1);
  arena.nextPage = arena.firstPage;
  arena.pagesEnd = arena.firstPage;
  limitPages(mostBytes);
  resize(min(FIRST_PAGES, mostPages), 0);
}

export function limitPages(mostBytes: usize): void {
  const bytesForPage = PAGE_BYTES + (PAGE_SLOTS * BUCKET_BYTES) / SPILLS_PER_BUCKET;
  mostPages = max(capacity(), mostBytes / bytesForPage);
}

export function pagesInUseEnd(): usize {
  return min(arena.nextPage, arena.pagesEnd);
}

/** The share of the most pages allowed that is in use. */
export function fullness(): f64 {
  return f64((pagesInUseEnd() - arena.firstPage) / PAGE_BYTES) / f64(mostPages);
}

export function kindAt(address: usize): usize {
  return (address & ~(PAGE_BYTES - 1)) + KINDS_OFFSET + (address & (PAGE_BYTES - 1)) / SLOT_BYTES;
}

/** Where the next `bytes` of slots will go. This may move the spill table, so it comes before any search. */
export function freeSlots(bytes: usize): usize {
  if (nextSlot + bytes > slotsEnd) claimPage();
  return nextSlot;
}

/** Takes what `freeSlots` offered. */
export function takeSlots(bytes: usize, isSpilled: bool): void {
  nextSlot += bytes;
  unusedSpills -= usize(isSpilled);
}

/** Catches up with whatever the leader has moved. */
export function adoptLayout(): void {
  if (knownLayout === arena.layout) return;
  if (seat) noticeGrowth();
  knownLayout = arena.layout;
  nextSlot = slotsEnd = unusedSpills = 0;
  setSpillTable(arena.pagesEnd, arena.spillBuckets);
}

/** Gives the arena so many pages, and an empty spill table with room for `spills`, or for all that they can hold. */
export function placeSpillTable(pages: usize, spills: usize): void {
  const buckets = min(spills, pages * PAGE_SLOTS) / SPILLS_PER_BUCKET + 1;
  const pagesEnd = u64(arena.firstPage) + u64(pages) * PAGE_BYTES;
  ensureMemory(pagesEnd + u64(buckets) * BUCKET_BYTES);
  arena.nextPage = pagesInUseEnd();
  arena.pagesEnd = usize(pagesEnd);
  arena.spillBuckets = buckets;
  arena.spills = 0;
  arena.layout++;
  memory.fill(arena.pagesEnd, 0, buckets * BUCKET_BYTES);
  adoptLayout();
}

export function capacity(): usize {
  return (arena.pagesEnd - arena.firstPage) / PAGE_BYTES;
}

export function clearPage(page: usize): void {
  for (let at = page + BUCKETS_OFFSET; at < page + PAGE_BYTES; at += 16) v128.store(at, i32x4.splat(0));
}

function claimPage(): void {
  while (!tryClaimPage()) {
    // A helper leaves the job, and comes back when the leader has made room.
    if (seat) outOfMemory();
    const wasInJob = inJob;
    closeJob();
    grow();
    if (wasInJob) openJob();
  }
}

function tryClaimPage(): bool {
  const wanted = PAGE_SLOTS - unusedSpills;
  unusedSpills = PAGE_SLOTS;
  if (atomic.add<usize>(SPILLS, wanted) + wanted > arena.spillBuckets * SPILLS_PER_BUCKET) return false;
  if (atomic.load<usize>(NEXT_PAGE) >= arena.pagesEnd) return false;
  const page = atomic.add<usize>(NEXT_PAGE, PAGE_BYTES);
  if (page >= arena.pagesEnd) return false;
  clearPage(page);
  nextSlot = page;
  slotsEnd = page + BUCKETS_OFFSET;
  return true;
}

function grow(): void {
  const used = (pagesInUseEnd() - arena.firstPage) / PAGE_BYTES;
  if (used >= mostPages) outOfMemory();
  // Pages cost nothing until they are used. They and the table grow together, so that it is built the fewer times.
  const factor: usize = used < 2048 ? 4 : 2;
  resize(min(mostPages, max(capacity(), factor * used + used / 2)), factor * arena.spills);
}

function resize(pages: usize, spills: usize): void {
  placeSpillTable(pages, max(spills, FIRST_PAGES * PAGE_SLOTS));
  refileSpilled();
}
