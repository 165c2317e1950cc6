// The worker's one session, and how it tells the page what to show and what to store.
import { type Bounds, bundledPattern } from "../../../life/index.ts";
import { problemOf } from "../../kit/problems.ts";
import { announce } from "../../kit/worker.ts";
import type { Work } from "../documents.ts";
import { newDraft } from "./draft.ts";
import type { News } from "./protocol.ts";
import { Recorder } from "./recorder.ts";
import { statusOf } from "./reports.ts";
import { Session } from "./session.ts";
import { draftOf } from "./texts.ts";

/** What the board holds while no work is open. */
export const WELCOME = { ...newDraft(bundledPattern("gosper-gun")), isSample: true };

/** How many works the page has sent. With it the page can tell a step of an earlier one, still on its way. */
let loads = 0;

export const recorder = new Recorder({
  waiting: () => announce<News>({ kind: "waiting" }),
  recorded: (work, step) => announce<News>({ kind: "recorded", work, step, loads }),
});

export const session: Session = new Session(WELCOME, {
  edited: (draft, step) => recorder.changed(draft, step),
  changed: () => announce<News>({ kind: "status", status: statusOf(session) }),
  advanced(step) {
    recorder.advanced(() => session.outcome, step);
    announce<News>({ kind: "advanced" });
  },
  warned: (problem) => announce<News>({ kind: "warning", problem }),
  failed: (error) => announce<News>({ kind: "failed", problem: problemOf(error) }),
});

/** Stops any run and writes out the work, so that the page has all of it. */
export function settle(): void {
  session.stop();
  recorder.flush();
}

/** Puts a stored work on the board, and gives its bounds. */
export function load(work: Work | null): Bounds | null {
  recorder.flushEdits();
  loads++;
  const { anchors, pattern } = session.draft;
  const draft = work ? draftOf(work, [...anchors, pattern]) : WELCOME;
  session.load(draft);
  return draft.pattern.bounds ?? draft.selection ?? null;
}
