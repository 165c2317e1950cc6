import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameRecord, type ReadScoresOptions, type RulesName, readScores } from "../../../bowling/index.ts";
import { counted } from "../../../render/bowling/rates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Choice } from "../../kit/field.tsx";
import type { OpenedFile } from "../../kit/files.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { notify } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { RulesField } from "../rules-field.tsx";
import { useLoaded } from "../use-loaded.ts";
import { addToHistory, notAmong } from "./store.ts";

interface ImportDialogProps {
  readonly file: OpenedFile;
  readonly known: readonly GameRecord[];
  onClose(): void;
}

const DATE_ORDERS = [
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
] as const;

/** Shows what a file holds, and what is wrong with it, before anything is added. */
export function ImportDialog({ file, known, onClose }: ImportDialogProps): JSX.Element {
  const [rules, setRules] = useState<RulesName>("tenpin");
  const [dateOrder, setDateOrder] = useState<ReadScoresOptions["dateOrder"]>();
  const { value: scores, problem } = useLoaded(
    () => readScores(file.bytes, { file: file.name, rules, dateOrder }),
    [file, rules, dateOrder],
  );
  const fresh = notAmong(known, scores?.games ?? []);
  const repeats = (scores?.games.length ?? 0) - fresh.length;
  const problems = problem ? [problem] : (scores?.problems ?? []);
  const needsOrder = problems.some(({ code }) => code === "ambiguous-date");
  const add = (): void => {
    if (addToHistory(fresh)) notify(`Added ${counted(fresh.length, "game")}.`);
    onClose();
  };
  return (
    <Dialog title="Import scores" onClose={onClose}>
      <p>
        <strong>{file.name}</strong>{" "}
        {scores ? `has ${counted(scores.games.length, "game")}.` : problem ? "cannot be read." : "is being read…"}
        {repeats > 0 && ` You have ${repeats} of them already.`}
      </p>
      <RulesField value={rules} onChange={setRules} />
      {(needsOrder || dateOrder) && (
        <div class="stack tight">
          <p>Its dates can be read in two ways. Which is meant?</p>
          <Choice<string>
            label="Date order"
            value={dateOrder ?? ""}
            options={DATE_ORDERS}
            onChange={(order) => setDateOrder(order === "dmy" ? "dmy" : "mdy")}
          />
        </div>
      )}
      <ProblemList
        problems={problems.filter(({ code }) => code !== "ambiguous-date").map(({ file: _, ...rest }) => rest)}
        title="Problems"
      />
      <ProblemList problems={scores?.warnings.map(({ file: _, ...rest }) => rest) ?? []} kind="warning" />
      <div class="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={fresh.length === 0 || needsOrder} onClick={add}>
          Add {counted(fresh.length, "game")}
        </Button>
      </div>
    </Dialog>
  );
}
