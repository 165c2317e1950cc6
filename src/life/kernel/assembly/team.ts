// How threads meet. One thread leads: it opens a job, works on it, and closes it. Helpers join a job while it is open.
// The leader waits only for helpers that have joined, so one that is slow to start or to wake holds nothing up.
//
// Every thread has an instance of its own, and so its own globals, over the one memory. While no job is open, the
// leader may change anything in that memory.

export const MOST_THREADS: i32 = 64;

/** Counts openings and closings, so it is odd while a job is open. */
const JOB: usize = memory.data(64, 64);
/** How many helpers are in the job. */
const INSIDE: usize = memory.data(64, 64);
const SLEEPERS: usize = INSIDE + 4;
const HAS_FAILED: usize = INSIDE + 8;

/** A thread looks this often before it sleeps, which outlasts the gap between one job and the next. */
const SPINS: i32 = 400_000;

/** This thread's number. The leader's is 0. */
export let seat: i32 = 0;
/** How many threads have been started, with the leader. Only the leader knows. */
export let teamSize: i32 = 1;
/** Whether another thread may be writing. */
export let inJob: bool = false;

let leaderMaySleep: bool = false;
let lastJob: i32 = 0;

export function setSeat(number: i32): void {
  seat = number;
}

/** A browser's main thread may not sleep. */
export function setTeam(size: i32, maySleep: bool): void {
  teamSize = size;
  leaderMaySleep = maySleep;
}

export function openJob(): void {
  if (teamSize === 1) return;
  inJob = true;
  atomic.add<i32>(JOB, 1);
  if (atomic.load<i32>(SLEEPERS)) atomic.notify(JOB, -1);
}

/** Returns once every helper has left. */
export function closeJob(): void {
  if (!inJob) return;
  inJob = false;
  atomic.add<i32>(JOB, 1);
  for (let spins = 0, inside = atomic.load<i32>(INSIDE); inside; inside = atomic.load<i32>(INSIDE)) {
    if (spins < SPINS) spins++;
    else if (leaderMaySleep) atomic.wait<i32>(INSIDE, inside, -1);
  }
  if (load<bool>(HAS_FAILED)) unreachable();
}

/** Waits for a job that this helper has not been in, and joins it. */
export function joinJob(): void {
  do {
    lastJob = nextJob();
    atomic.add<i32>(INSIDE, 1);
    inJob = true;
    if (isJobOver()) leaveJob(false);
  } while (!inJob);
}

export function isJobOver(): bool {
  return atomic.load<i32>(JOB) !== lastJob;
}

export function leaveJob(hasFailed: bool): void {
  if (!inJob) return;
  inJob = false;
  if (hasFailed) store<bool>(HAS_FAILED, true);
  if (atomic.sub<i32>(INSIDE, 1) === 1 && isJobOver()) atomic.notify(INSIDE, 1);
}

function nextJob(): i32 {
  let job = atomic.load<i32>(JOB);
  for (let spins = 0; !(job & 1) || job === lastJob; job = atomic.load<i32>(JOB)) {
    if (spins++ < SPINS) continue;
    atomic.add<i32>(SLEEPERS, 1);
    atomic.wait<i32>(JOB, job, -1);
    atomic.sub<i32>(SLEEPERS, 1);
    spins = 0;
  }
  return job;
}
