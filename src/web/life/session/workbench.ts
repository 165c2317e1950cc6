import type { Problem } from "../../../core/errors.ts";
import { type Bounds, bundledPattern } from "../../../life/index.ts";
import { problemOf } from "../../kit/problems.ts";
import { announce } from "../../kit/worker.ts";
import { type Draft, newDraft } from "./draft.ts";
import { Keeper, savingProblem } from "./keeper.ts";
import { listWorks, newWorkId } from "./library.ts";
import type { News } from "./protocol.ts";
import { statusOf } from "./reports.ts";
import { recallRules } from "./rules.ts";
import { Session } from "./session.ts";

/** What the board holds at a first visit. */
export const WELCOME = newDraft(newWorkId(), bundledPattern("gosper-gun"));

export const keeper: Keeper = new Keeper(
  () => session.outcome,
  (saving) => announce<News>({ kind: "saving", saving }),
);

/** The draft that was last handed to the keeper, or that came from it. */
let kept = WELCOME;

export const session: Session = new Session(WELCOME, {
  changed() {
    const { draft } = session;
    if (draft.pattern !== kept.pattern || draft.floating !== kept.floating) keeper.changed();
    kept = draft;
    announce<News>({ kind: "status", status: statusOf(session) });
  },
  advanced() {
    keeper.advanced();
    announce<News>({ kind: "advanced" });
  },
  failed: (error) => announce<News>({ kind: "failed", problem: problemOf(error) }),
});

/** Stops any run and stores the work, so that the board can go over to another. */
export function setAside(): void {
  session.stop();
  keeper.flush();
}

export interface Beginning {
  /** The stored work that is now on the board, or that could not be read. */
  readonly id?: string | undefined;
  readonly bounds: Bounds | null;
  readonly problem?: Problem | undefined;
}

/** Takes up the work that this tab had, or else the latest. */
export async function begin(preferredId: string | undefined): Promise<Beginning> {
  let id: string | undefined;
  let draft: Draft = WELCOME;
  try {
    await recallRules();
    const works = await listWorks();
    id = (works.find((work) => work.id === preferredId) ?? works[0])?.id;
    if (id !== undefined) draft = await keeper.read(id);
    return { id, bounds: draft.pattern.bounds };
  } catch (error) {
    return { id, bounds: draft.pattern.bounds, problem: savingProblem(error) };
  } finally {
    kept = draft;
    session.change(() => draft, "amend");
  }
}
