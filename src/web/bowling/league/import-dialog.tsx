import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../render/bowling/rates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Field } from "../../kit/field.tsx";
import type { OpenedFile } from "../../kit/files.tsx";
import { notify } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { type Choices, useReadings } from "../reading.ts";
import { ReadingView } from "../reading-view.tsx";
import { editSeason } from "./document.ts";
import { withScores } from "./season/import.ts";
import { membersOf } from "./season/names.ts";
import { nameOf, type Season } from "./season/season.ts";

interface ImportDialogProps {
  readonly season: Season;
  readonly files: readonly OpenedFile[];
  onClose(): void;
}

/** Shows how each file is read, and which rows fit no team, before all of them are taken as one step. */
export function ImportDialog({ season, files, onClose }: ImportDialogProps): JSX.Element {
  const roster = membersOf(season.bylaws).map(({ name: id }) => nameOf(season, id));
  const { readings, isSettled, choose } = useReadings(files, { rules: season.bylaws.rules, take: roster });
  const scores = useMemo(
    () => ({
      games: readings.flatMap((reading) => reading.scores?.games ?? []),
      absences: readings.flatMap((reading) => reading.scores?.absences ?? []),
    }),
    [readings],
  );
  const { games, changed, problems } = useMemo(() => withScores(season, scores), [season, scores]);
  const refusedIn = (name: string): typeof problems => problems.filter(({ file }) => file === name);
  const troubles = readings.map(({ file, problems: own }) => own.length + refusedIn(file.name).length);
  const [chosen, setChosen] = useState<number>();
  const index = chosen ?? Math.max(0, troubles.findIndex(Boolean));
  const reading = readings[index];
  const chooseHere = (choices: Choices): void => {
    // Mending a file must not turn the page to the next one that has problems.
    setChosen(index);
    choose(choices.dateOrder ? files : files.slice(index, index + 1), choices);
  };
  const take = (): void => {
    editSeason(`Take ${files.map(({ name }) => name).join(", ")}`, (current) => withScores(current, scores).season);
    onClose();
    notify(`Took ${counted(games, "game")}.`);
  };
  return (
    <Dialog title={`Scores for ${season.bylaws.name}`} wide onClose={onClose}>
      {readings.length > 1 && (
        <Field label={counted(readings.length, "file")}>
          <select value={index} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
            {readings.map(({ file }, place) => (
              <option key={file.name} value={place}>
                {file.name}
                {troubles[place] ? `: ${counted(troubles[place], "problem")}` : ""}
              </option>
            ))}
          </select>
        </Field>
      )}
      {reading ? (
        <ReadingView
          key={reading.file.name}
          reading={reading}
          refused={refusedIn(reading.file.name)}
          onChoose={chooseHere}
        />
      ) : (
        <p>Reading…</p>
      )}
      {reading?.choices.corrections?.columns && files.length > 1 && (
        <div>
          <Button look="small" onClick={() => choose(files, reading.choices)}>
            Read every file this way
          </Button>
        </div>
      )}
      <div class="row end bowling-dialog-actions">
        {changed > 0 && <p class="hint grow">This replaces {counted(changed, "score")} already entered.</p>}
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={!isSettled || games + scores.absences.length === 0} onClick={take}>
          Take {counted(games, "game")}
        </Button>
      </div>
    </Dialog>
  );
}
