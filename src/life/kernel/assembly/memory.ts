// Memory: static data | what `reserve` has handed out, for good | the engine's own arena, which grows at the top.
import { outOfMemory } from "./host";

const PAGE_BITS: u64 = 16;
const CACHE_LINE: usize = 64;

let reservedEnd: usize = __heap_base;

/** Zeroed space that is never given back. All of it is taken before the engine's arena starts. */
export function reserve(bytes: usize): usize {
  const start = arenaStart();
  ensureMemory(u64(start) + u64(bytes));
  reservedEnd = start + bytes;
  return start;
}

/** A helper takes its scratch space from a stretch that the leader has reserved for it. */
export function reserveFrom(start: usize): void {
  reservedEnd = start;
}

/** Lets a helper's instance see how far the leader has grown the memory. */
export function noticeGrowth(): void {
  memory.grow(0);
}

export function arenaStart(): usize {
  return (reservedEnd + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
}

export function ensureMemory(end: u64): void {
  const missing = i32((end >> PAGE_BITS) + 1) - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) outOfMemory();
}

export function isZero(start: usize, bytes: usize): bool {
  let any = i32x4.splat(0);
  for (let offset: usize = 0; offset < bytes; offset += 16) any = v128.or(any, v128.load(start + offset));
  return !v128.any_true(any);
}
