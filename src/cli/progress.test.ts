import { expect, onTestFinished, test, vi } from "vitest";
import { startProgress } from "./progress.ts";

function writesAfter(isTTY, ...pauses) {
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const writes = [];
  const progress = startProgress({ isTTY, columns: 12, write: (text) => writes.push(text) });
  for (const [step, pause] of pauses.entries()) {
    vi.advanceTimersByTime(pause);
    progress.update(() => `step ${step} of many`);
  }
  progress.done();
  return writes;
}

test("short work, and work without a terminal, shows nothing", () => {
  expect(writesAfter(true, 500, 499)).toEqual([]);
  expect(writesAfter(false, 5000)).toEqual([]);
});

test("long work shows one line that fits, redraws it sparingly and wipes it", () => {
  expect(writesAfter(true, 1000, 10, 100)).toEqual(["\r\x1b[Kstep 0 of m", "\r\x1b[Kstep 2 of m", "\r\x1b[K"]);
});
