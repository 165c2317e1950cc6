// All the elements of a page share its main thread, and a part of each of its frames.

/** Works until about `deadline`, on the clock of `performance.now`. */
export type Task = (deadline: number) => void;

/** What all the tasks together may take of a frame, so that the page stays quick to scroll. */
const SHARE_MS = 8;

/** The task that has waited longest comes first. */
const tasks = new Set<Task>();
let isDue = false;

/** Gives a task a turn in each frame that has time left, until `signal` aborts. A hidden page has no frames. */
export function everyFrame(task: Task, signal: AbortSignal): void {
  tasks.add(task);
  signal.addEventListener("abort", () => tasks.delete(task));
  requestFrame();
}

function requestFrame(): void {
  if (isDue || tasks.size === 0) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    requestFrame();
    giveTurns(performance.now() + SHARE_MS);
  });
}

function giveTurns(end: number): void {
  for (const [index, task] of [...tasks].entries()) {
    const now = performance.now();
    if (now >= end) return;
    if (!tasks.delete(task)) continue;
    tasks.add(task);
    task(now + (end - now) / Math.max(1, tasks.size - index));
  }
}
