// Score files as they are read so far, with the user's corrections.
import { useState } from "preact/hooks";
import {
  type Problem,
  planScores,
  type ReadScoresOptions,
  readScores,
  type ScoreFile,
  type ScorePlan,
  type ScoreRole,
} from "../../bowling/index.ts";
import type { OpenedFile } from "../kit/files.tsx";
import type { Corrections } from "../kit/plan-table.tsx";
import { problemOf } from "../kit/problems.ts";
import { useLoaded } from "./use-loaded.ts";

export interface Choices extends Pick<ReadScoresOptions, "zeros" | "bowlerFromName" | "dateOrder"> {
  readonly corrections?: Corrections<ScoreRole>;
}

export interface Reading {
  readonly file: OpenedFile;
  readonly choices: Choices;
  /** A file that is refused has no scores, but may have a plan that can be mended. */
  readonly scores?: ScoreFile;
  readonly plan?: ScorePlan | undefined;
  readonly problems: readonly Problem[];
}

interface Readings {
  /** Empty until the files are first read. */
  readonly readings: readonly Reading[];
  /** Whether the readings follow the latest choices, and wait for no answer. */
  readonly isSettled: boolean;
  choose(files: readonly OpenedFile[], choices: Choices): void;
}

const NONE: readonly Reading[] = [];

/** `given` holds for every file: the rules, and names that are bowlers whatever they look like. */
export function useReadings(files: readonly OpenedFile[], given: Pick<ReadScoresOptions, "rules" | "take">): Readings {
  const [chosen, setChosen] = useState<ReadonlyMap<OpenedFile, Choices>>(new Map());
  const readAll = (): Promise<Reading[]> => Promise.all(files.map((file) => read(file, chosen.get(file) ?? {}, given)));
  const { value: readings = NONE, isCurrent } = useLoaded(readAll, [files, JSON.stringify(given), chosen]);
  return {
    readings,
    isSettled: isCurrent && !readings.some(needsDateOrder),
    choose: (some, choices) =>
      setChosen(
        (before) => new Map([...before, ...some.map((file) => [file, { ...before.get(file), ...choices }] as const)]),
      ),
  };
}

async function read(file: OpenedFile, choices: Choices, given: ReadScoresOptions): Promise<Reading> {
  const { corrections = {}, ...rest } = choices;
  const take = [...(given.take ?? []), ...(corrections.take ?? [])];
  const options = { ...given, ...rest, ...corrections, take, file: file.name };
  try {
    const scores = await readScores(file.bytes, options);
    return { file, choices, scores, plan: scores.plan, problems: scores.problems };
  } catch (error) {
    // Whatever stops the plan too has stopped the reading, and is shown once.
    const plan = await planScores(file.bytes, options).catch(() => undefined);
    return { file, choices, plan, problems: [problemOf(error)] };
  }
}

export function needsDateOrder({ problems }: Reading): boolean {
  return problems.some(({ code }) => code === "ambiguous-date");
}
