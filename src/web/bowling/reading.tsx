// A score file as it has been read so far, and the controls that change how it is read.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Problem,
  type ReadScoresOptions,
  type RulesName,
  readScores,
  type ScoreFile,
} from "../../bowling/index.ts";
import { counted } from "../../render/bowling/rates.ts";
import { Choice } from "../kit/field.tsx";
import type { OpenedFile } from "../kit/files.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { problemOf } from "../kit/problems.ts";
import { useLoaded } from "./use-loaded.ts";

export interface Reading {
  readonly file: OpenedFile;
  readonly options: ReadScoresOptions;
  /** Missing if the file cannot be read at all. */
  readonly scores?: ScoreFile;
  readonly problems: readonly Problem[];
  change(options: ReadScoresOptions): void;
}

const NONE: readonly Reading[] = [];

const DATE_ORDERS = [
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
] as const;

/** The order of dates is answered once for all the files. */
export function useReadings(files: readonly OpenedFile[], rules: RulesName): readonly Reading[] {
  const [chosen, setChosen] = useState<ReadonlyMap<OpenedFile, ReadScoresOptions>>(new Map());
  const [dateOrder, setDateOrder] = useState<ReadScoresOptions["dateOrder"]>();
  const read = async (file: OpenedFile): Promise<Reading> => {
    const options = { ...chosen.get(file), file: file.name, rules, dateOrder };
    const change = (changed: ReadScoresOptions): void => {
      setChosen((before) => new Map(before).set(file, changed));
      setDateOrder(changed.dateOrder);
    };
    return readScores(file.bytes, options).then(
      (scores) => ({ file, options, change, scores, problems: scores.problems }),
      (error) => ({ file, options, change, problems: [problemOf(error)] }),
    );
  };
  return useLoaded(() => Promise.all(files.map(read)), [files, rules, chosen, dateOrder]).value ?? NONE;
}

/** Whether the reading waits for no answer. */
export function isSettled({ problems }: Reading): boolean {
  return !problems.some(({ code }) => code === "ambiguous-date");
}

interface ReadingViewProps {
  readonly reading: Reading;
  /** Rows that were read, but that whoever takes them has no place for. */
  readonly refused?: readonly Problem[];
  /** What taking the file would do. */
  readonly children?: ComponentChildren;
}

export function ReadingView({ reading, refused = [], children }: ReadingViewProps): JSX.Element {
  const { file, options, scores, problems, change } = reading;
  const unnamed = (list: readonly Problem[]): Problem[] => list.map(({ file: _, ...rest }) => rest);
  return (
    <>
      <p>
        <strong>{file.name}</strong> {scores ? `has ${counted(scores.games.length, "game")}.` : "cannot be read."}
      </p>
      {(!isSettled(reading) || options.dateOrder) && (
        <div class="stack tight">
          <p>Its dates can be read in two ways. Which is meant?</p>
          <Choice<string>
            label="Date order"
            value={options.dateOrder ?? ""}
            options={DATE_ORDERS}
            onChange={(order) => change({ ...options, dateOrder: order === "dmy" ? "dmy" : "mdy" })}
          />
        </div>
      )}
      <ProblemList
        problems={unnamed([...problems.filter(({ code }) => code !== "ambiguous-date"), ...refused])}
        title="Problems"
      />
      <ProblemList problems={unnamed(scores?.warnings ?? [])} kind="warning" />
      {children}
    </>
  );
}
