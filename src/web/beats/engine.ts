import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../beats/index.ts";
import { problemOf } from "../kit/problems.ts";
import { WorkerClient } from "../kit/worker.ts";
import type { Api, Reading, Study } from "./worker.ts";
import { games, type Workspace } from "./workspace.ts";

export const TYPING_PAUSE = 150;

/** Its news is how much of the work in hand is done, from 0 to 1. */
export type Engine = WorkerClient<Api, number>;

export function newEngine(onProgress?: (done: number) => void): Engine {
  return new WorkerClient(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), onProgress);
}

/** A worker for one component, which ends with it. */
export function useEngine(): { readonly engine: Engine; readonly progress: number } {
  const [progress, setProgress] = useState(0);
  const [engine] = useState(() => newEngine(setProgress));
  useEffect(() => () => engine.stop(), [engine]);
  return { engine, progress: engine.busy ? progress : 0 };
}

export interface StudyState {
  /** The game as it could last be read. It stays on show while a half-typed text cannot be. */
  readonly study?: Study | undefined;
  readonly problem?: Problem | undefined;
  /** How the latest text was taken, even if it was then refused. */
  readonly reading?: Reading | undefined;
  /** Whether `study` is of the workspace as it now stands. */
  readonly current: boolean;
  readonly progress: number;
}

/** The analysis of the workspace, following each edit. */
export function useStudy(workspace: Workspace): StudyState {
  const { engine, progress } = useEngine();
  const [state, setState] = useState<
    Omit<StudyState, "current" | "progress"> & { readonly of?: Workspace; readonly game?: string }
  >({});
  useEffect(() => {
    const timer = setTimeout(async () => {
      if (engine.busy) engine.stop();
      const game = games.opened?.id;
      const lastGood = (last: typeof state): Study | undefined =>
        (last.game ?? game) === game ? last.study : undefined;
      try {
        const { study, problem = study?.problem, reading } = await engine.call("study", workspace);
        setState((last) => ({ study: study ?? lastGood(last), game, of: study && workspace, problem, reading }));
      } catch (error) {
        const problem = problemOf(error);
        if (problem.code !== "cancelled") setState((last) => ({ study: lastGood(last), game, problem }));
      }
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [engine, workspace]);
  return {
    study: state.study,
    problem: state.problem,
    reading: state.reading,
    current: state.of === workspace,
    progress,
  };
}
