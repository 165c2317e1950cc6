// One generation of the awake tiles, on one thread or several.
//
// A step reads one generation and writes the other, so any tiles can be stepped at once. Waking a neighbour writes to
// it. So each thread takes a part, which is a range of tiles, and wakes only within that. A tile whose news reaches
// further, or needs a new tile, is left on a list for the leader to announce when all have finished.
import { reserve } from "../memory";
import { closeJob, joinJob, MOST_THREADS, openJob, seat, teamSize } from "../team";
import { announce, blocksStepped, endRowOf, firstRowOf, staysWithin, stepBitTile } from "./bit-tiles";
import { announceRectangle, cellsStepped, stepByteTile } from "./byte-tiles";
import { inBytes } from "./cells";
import {
  adoptDirectory,
  awakeWord,
  FIRST_TILE,
  shareDirectory,
  Tile,
  tileAt,
  tileCount,
  tilesInUse,
  workOfWord,
} from "./directory";
import { mirror } from "./seams";

// Work is counted in rough nanoseconds.
const VISIT_WORK: f64 = 40;
/** A visit costs up to this much more as the tiles outgrow the caches, from the first number of them to the second. */
const UNCACHED_WORK: f64 = 220;
const CACHED_TILES: f64 = 4096;
const UNCACHED_TILES: f64 = 12_288;
const SCAN_WORK: f64 = 0.5;
/** A smaller part would not repay the wait for its thread. */
const LEAST_PART_WORK: f64 = 10_000;
/** Parts are kept for so many generations, so that tiles stay in one core's cache. */
const GENERATIONS_PER_DIVISION: u32 = 16;

/** The tiles of some words of the awake bitmap. */
@unmanaged
class Part {
  firstWord: u32;
  endWord: u32;
  parity: usize;
  isFree: i32;
  /** The first of the tiles left to announce, or 0. Each holds its news in the `due` that its step has emptied. */
  unannounced: usize;
  visitWork: f64;
  work: f64;
}

const PART_BYTES: usize = 64;
const PARTS: usize = memory.data(MOST_THREADS * 64, 64);
const PART_COUNT: usize = memory.data(64, 64);

/** The work of stepping, with that of threads which ran together counted once. */
export let steppingWork: f64 = 0;
/** How many threads the last generation could have kept busy. */
export let usefulThreads: i32 = 1;

/** Up to 64 tiles that have been stepped, each with its news. */
let news: usize = 0;
let unitWork: f64 = 0;
let untilDivision: u32 = 0;

/** `cost` is that of a block of a bit tile, or a cell of a byte tile. */
export function prepareGenerations(cost: f64): void {
  unitWork = cost;
  news = reserve(64 * 16);
}

export function forgetParts(): void {
  usefulThreads = 1;
  untilDivision = 0;
}

/** Says whether any tile was awake. */
export function stepAwakeTiles(parity: usize): bool {
  const words = (tileCount + 63) >> 6;
  if (untilDivision === 0) divide(words);
  untilDivision--;
  const count = load<i32>(PART_COUNT);
  partAt(count - 1).endWord = words;
  for (let index = 0; index < count; index++) {
    partAt(index).parity = parity;
    partAt(index).isFree = 1;
  }
  if (count === 1) stepPart(partAt(0), true);
  else {
    shareDirectory();
    openJob();
    stepFreeParts();
    closeJob();
  }
  let work: f64 = 0;
  for (let index = 0; index < count; index++) {
    work += partAt(index).work;
    announceRest(partAt(index));
  }
  usefulThreads = i32(max<f64>(1, min<f64>(work / LEAST_PART_WORK, words / 2)));
  steppingWork += work / count + SCAN_WORK * words;
  return work > 0;
}

/** A helper's share of one generation. Its caller leaves the job, however this ends. */
export function help(): void {
  joinJob();
  adoptDirectory();
  stepFreeParts();
}

function partAt(index: i32): Part {
  return changetype<Part>(PARTS + index * PART_BYTES);
}

/** Cuts the words into parts that cost about the same in the last generation. */
function divide(words: u32): void {
  const count = min(usefulThreads, teamSize);
  let total: f64 = 0;
  for (let word: u32 = 0; count > 1 && word < words; word++) total += load<f64>(workOfWord(word));
  const uncached = max(0.0, min(1.0, (tilesInUse - CACHED_TILES) / (UNCACHED_TILES - CACHED_TILES)));
  let sum: f64 = 0;
  for (let index = 0, word: u32 = 0; index < count; index++) {
    partAt(index).visitWork = VISIT_WORK + UNCACHED_WORK * uncached;
    partAt(index).firstWord = word;
    const share = (total * (index + 1)) / count;
    while (word < words && sum + load<f64>(workOfWord(word)) / 2 < share) sum += load<f64>(workOfWord(word++));
    partAt(index).endWord = word;
  }
  store<i32>(PART_COUNT, count);
  untilDivision = GENERATIONS_PER_DIVISION;
}

/** A thread takes its own part first, and then any whose thread has not come. */
function stepFreeParts(): void {
  const count = load<i32>(PART_COUNT);
  for (let index = 0; index < count; index++) {
    const part = partAt((seat + index) % count);
    if (part.isFree && atomic.xchg<i32>(changetype<usize>(part) + offsetof<Part>("isFree"), 0)) stepPart(part, false);
  }
}

function stepPart(part: Part, isAlone: bool): void {
  const parity = part.parity;
  const visitWork = part.visitWork;
  part.unannounced = 0;
  part.work = 0;
  for (let word = part.firstWord; word < part.endWord; word++) {
    const awake = load<u64>(awakeWord(parity, word));
    let work: f64 = 0;
    if (awake) {
      store<u64>(awakeWord(parity, word), 0);
      const before = f64(blocksStepped) + cellsStepped;
      announceNews(part, stepWord(word, awake, parity), isAlone);
      work = visitWork * f64(popcnt(awake)) + unitWork * (f64(blocksStepped) + cellsStepped - before);
      part.work += work;
    }
    store<f64>(workOfWord(word), work);
  }
}

/** Steps all before any is announced, so that the processor never waits on one tile's result to start the next. */
function stepWord(word: u32, awake: u64, parity: usize): usize {
  let end = news;
  for (; awake; awake &= awake - 1, end += 16) {
    const tile = tileAt((word << 6) + u32(ctz(awake)));
    const due = tile.takeDue(parity);
    store<Tile>(end, tile);
    store<u64>(end, inBytes ? stepByteTile(tile, parity, due) : stepBitTile(tile, parity, due), 8);
  }
  return end;
}

function announceNews(part: Part, end: usize, isAlone: bool): void {
  const parity = part.parity;
  const first = changetype<usize>(tileAt(max(FIRST_TILE, part.firstWord << 6)));
  const span = changetype<usize>(tileAt(part.endWord << 6)) - first;
  for (let item = news; item < end; item += 16) {
    const tile = load<Tile>(item);
    const change = load<u64>(item, 8);
    if (isAlone || (!inBytes && !tile.nearEdge && staysWithin(tile, change, first, span))) {
      inline.always(announceChange(tile, parity ^ 1, change));
    } else {
      tile.setDue(parity, change);
      tile.nextUnannounced = part.unannounced;
      part.unannounced = changetype<usize>(tile);
    }
  }
}

function announceRest(part: Part): void {
  for (let at = part.unannounced; at; at = changetype<Tile>(at).nextUnannounced) {
    announceChange(changetype<Tile>(at), part.parity ^ 1, changetype<Tile>(at).takeDue(part.parity));
  }
}

function announceChange(tile: Tile, parity: usize, change: u64): void {
  if (!inBytes) {
    announce(tile, parity, change);
    if (tile.nearEdge && change) mirror(tile, parity, firstRowOf(change), endRowOf(change));
  } else if (change) {
    announceRectangle(tile, parity, u16(change), u16(change >> 16), u16(change >> 32), u16(change >> 48));
    if (tile.nearEdge) mirror(tile, parity, u16(change >> 16), u16(change >> 48));
  }
}
