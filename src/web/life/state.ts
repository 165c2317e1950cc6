// The page's side of the Life view. It outlives the view, so that a visit to another game loses no undo.
import { ParlourError, type Problem } from "../../core/errors.ts";
import { Observable } from "../kit/observable.ts";
import { Store } from "../kit/store.ts";
import { reportError } from "../kit/toasts.tsx";
import { WorkerClient } from "../kit/worker.ts";
import { type Camera, HOME, type Point, type Size } from "./board/camera.ts";
import type { News, Reading, Saving, Status } from "./session/protocol.ts";
import type { Api } from "./session/worker.ts";
import type { Cell } from "./shapes.ts";
import { speedNamed, USUAL_SPEED } from "./speeds.ts";

export type Tool = "move" | "draw" | "select";
export type DialogName = "open" | "new" | "paste" | "export" | "details" | "fill" | "keys";

/** The size of the board while it is not on the page. */
export const NO_BOARD: Size = { width: 0, height: 0 };

export const status = new Observable<Status | undefined>(undefined);
export const reading = new Observable<Reading | undefined>(undefined);
export const saving = new Observable<Saving>({ isPending: false });
/** Goes up whenever the worker's cells may have changed. */
export const revision = new Observable(0);
/** The generation that identifying has reached. */
export const identifying = new Observable(0n);
export const warnings = new Observable<readonly Problem[]>([]);

/** A stored work that could not be read. */
export const unreadable = new Observable<{ readonly id: string; readonly problem: Problem } | undefined>(undefined);

export const camera = new Observable<Camera>(HOME);
export const boardSize = new Observable<Size>(NO_BOARD);
export const isFollowing = new Observable(false);
export const tool = new Observable<Tool>("move");
export const drawingState = new Observable(1);
/** Where the mouse is, while it is over the board. */
export const pointer = new Observable<Point | undefined>(undefined);
/** The cell that the keyboard is on. */
export const cursor = new Observable<Cell | undefined>(undefined);
export const dialog = new Observable<DialogName | undefined>(undefined);

export const preferences = new Store({
  name: "life.preferences",
  label: "your Life settings",
  version: 1,
  empty: { speed: USUAL_SPEED.label, showsLines: true },
  parse(data) {
    const { speed, showsLines } = data as Record<string, unknown>;
    return { speed: speedNamed(speed).label, showsLines: showsLines !== false };
  },
});

export const engine = new WorkerClient<Api, News>(
  () => new Worker(new URL("./session/worker.ts", import.meta.url), { type: "module" }),
  hear,
);

function hear(news: News): void {
  switch (news.kind) {
    case "status":
      if (drawingState.value >= news.status.rule.states) drawingState.value = 1;
      status.value = news.status;
      revision.value++;
      break;
    case "advanced":
      revision.value++;
      break;
    case "saving":
      saving.value = news.saving;
      break;
    case "identifying":
      identifying.value = news.generation;
      break;
    case "failed":
      reportError(new ParlourError(news.problem.code, news.problem.message, news.problem));
  }
}

let lastCommand: Promise<unknown> = Promise.resolve();

/** Has the worker do something whose only answer is the news that follows, and shows any error. */
export function tell<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): void {
  lastCommand = engine.call(name, ...args).catch(reportError);
}

/** Settles when `status` shows the outcome of every command so far. */
export function commandsDone(): Promise<unknown> {
  return lastCommand;
}

export function showDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = undefined;
}
