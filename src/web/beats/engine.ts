import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../beats/index.ts";
import { problemOf } from "../kit/problems.ts";
import { WorkerClient } from "../kit/worker.ts";
import type { Api, Study } from "./worker.ts";
import type { Workspace } from "./workspace.ts";

const TYPING_PAUSE = 150;

/** The engine's messages name the command's flags. These are the controls that do the same. */
const CONTROLS: readonly (readonly [RegExp, string])[] = [
  [/Use --scale multiplier.*/, "Say what they are under “Cells are”, or tick “Separate roles”."],
  [/use --roles/, "tick “Separate roles”"],
  [/use --assume-even/, "tick “Unknown pairs are even”"],
  [/set --scale/, "change “Cells are”"],
];

/** A worker for one component, which ends with it. */
export function useEngine(): WorkerClient<Api> {
  const start = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const [engine] = useState(() => new WorkerClient<Api>(start));
  useEffect(() => () => engine.stop(), [engine]);
  return engine;
}

export function inAppWords(problem: Problem): Problem {
  const message = CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), problem.message);
  return { ...problem, message };
}

export interface StudyState {
  /** The last game that could be read. It stays on show while a half-typed one cannot be. */
  readonly study?: Study | undefined;
  readonly problem?: Problem | undefined;
  /** Whether `study` is of the workspace as it now stands. */
  readonly current: boolean;
}

/** The analysis of the workspace, following each edit. */
export function useStudy(workspace: Workspace): StudyState {
  const engine = useEngine();
  const [state, setState] = useState<Omit<StudyState, "current"> & { readonly of?: Workspace }>({});
  useEffect(() => {
    const timer = setTimeout(async () => {
      if (engine.busy) engine.stop();
      try {
        const study = await engine.call("study", workspace);
        setState({ study, of: workspace, problem: study.problem && inAppWords(study.problem) });
      } catch (error) {
        const problem = inAppWords(problemOf(error));
        if (problem.code !== "cancelled") setState(({ study }) => ({ study, problem }));
      }
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [engine, workspace]);
  return { study: state.study, problem: state.problem, current: state.of === workspace };
}
