// Runs one soup until it is proved to be separate objects that never meet. The population only suggests when to try,
// and for how long; the proof is a trial, which groups.ts and tracks.ts judge. layout.ts describes the memory.
import { advance, advanceInTrial, beginTrial, endTrial, isAsleep, population } from "./field";
import { allGroupsRepeat, tracksEnd } from "./groups";
import { POPULATIONS, STRIDE } from "./layout";
import { firstMeeting, NEVER } from "./tracks";

export { begin } from "./field";
export { shapesEnd } from "./groups";

/** In strides. */
const LONGEST_TRIAL = 512;
/** Long periods are rare, so they are looked for only once in so many strides. */
const LONG_SEARCH_SPACING = 8;

/** How many strides the soup has run. */
export let now = 0;
let lastStride = 0;
let mostCells = 0;
let isPastLimit = false;

/** After `settle`: a multiple of every group's period. */
export let period = 0;

/** Gives the first multiple of `STRIDE` from which the population repeats, or -1 if the soup passes a limit first. */
export function settle(maxGenerations: i32, maxPopulation: i32): i32 {
  now = -1;
  lastStride = maxGenerations / STRIDE;
  mostCells = maxPopulation;
  count(false);
  let nextTrial = 0;
  let laps = 1;
  while (!isPastLimit) {
    advance(STRIDE);
    count(false);
    if (isPastLimit) break;
    if (isAsleep()) return trialOfSleepers() ? lifespan(1) : -1;
    const lag = now < nextTrial ? 0 : likelyPeriod();
    if (lag === 0) continue;

    const start = now;
    const strides = min(lag * laps, LONGEST_TRIAL - (LONGEST_TRIAL % lag));
    if (trial(strides, lag)) {
      const meeting = firstMeeting(tracksEnd);
      period = strides * STRIDE;
      if (meeting === NEVER) return lifespan(strides);
      nextTrial = start + i32(min(meeting * f32(strides), f32(lastStride)));
    } else {
      // If the population held good, it may be hiding a longer period.
      laps = now === start + strides && repeats(lag, strides) ? (laps % 16) + 1 : 1;
    }
  }
  return -1;
}

function populationAt(stride: i32): i32 {
  return load<i32>(POPULATIONS + 4 * stride);
}

function count(isInTrial: bool): void {
  const cells = population(isInTrial);
  store<i32>(POPULATIONS + 4 * ++now, cells);
  isPastLimit = cells < 0 || cells > mostCells || now > lastStride;
}

/** Whether each of the last few populations equals the one `lag` strides before it. */
function repeats(lag: i32, times: i32): bool {
  if (lag + times > now + 1) return false;
  for (let stride = now; stride > now - times; stride--) {
    if (populationAt(stride) !== populationAt(stride - lag)) return false;
  }
  return true;
}

/** In strides, or 0. */
function likelyPeriod(): i32 {
  if (repeats(1, 2)) return 1;
  if (now % LONG_SEARCH_SPACING !== 0) return 0;
  for (let lag = 2; lag <= min(now / 2, LONGEST_TRIAL); lag++) if (repeats(lag, lag + 4)) return lag;
  return 0;
}

/** Whether every group repeats after so many strides. It stops as soon as the population departs from its period. */
function trial(strides: i32, lag: i32): bool {
  beginTrial();
  let isOnCourse = true;
  for (let left = strides; left > 0 && isOnCourse; left--) {
    advanceInTrial(STRIDE);
    count(true);
    isOnCourse = !isPastLimit && repeats(lag, 1);
  }
  const passed = isOnCourse && allGroupsRepeat();
  endTrial();
  return passed;
}

function trialOfSleepers(): bool {
  period = 2;
  beginTrial();
  advanceInTrial(period);
  const passed = allGroupsRepeat();
  endTrial();
  return passed;
}

function lifespan(lag: i32): i32 {
  let first = now - lag + 1;
  while (first > 0 && populationAt(first - 1) === populationAt(first - 1 + lag)) first--;
  return first * STRIDE;
}
