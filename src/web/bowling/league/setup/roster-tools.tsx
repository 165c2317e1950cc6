import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Problem, readRoster } from "../../../../bowling/index.ts";
import { counted } from "../../../../render/bowling/rates.ts";
import { OpenButton, type OpenedFile } from "../../../kit/files.tsx";
import { Icon } from "../../../kit/icon.tsx";
import { ProblemList } from "../../../kit/notice.tsx";
import { problemOf } from "../../../kit/problems.ts";
import { notify } from "../../../kit/toasts.tsx";
import { Button } from "../../button.tsx";
import { MOST_IMPORTED_BYTES } from "../../stored-records.ts";
import { hasBegun } from "../season/season.ts";
import { showsDivisions, withRosterFile } from "./draft.ts";
import { editDraft, type Form } from "./form.tsx";

type Findings = Partial<Record<"problems" | "warnings", readonly Problem[]>>;

/** A roster can be opened until the season begins. After that, each change needs a week to start from. */
export function RosterTools({ form: { draft, season } }: { readonly form: Form }): JSX.Element {
  const [{ problems = [], warnings = [] }, setFindings] = useState<Findings>({});
  const take = async ({ name, bytes }: OpenedFile): Promise<void> => {
    const roster = await readRoster(bytes, { file: name }).catch((error) =>
      setFindings({ problems: [{ ...problemOf(error), remedies: [] }] }),
    );
    if (!roster) return;
    setFindings(roster);
    if (roster.problems.length > 0) return;
    editDraft(`take ${name}`, (current) => withRosterFile(current, roster));
    notify(`Took ${counted(roster.teams.length, "team")} from ${name}.`);
  };
  const isOpen = !season || !hasBegun(season);
  return (
    <>
      <div class="row tight">
        {isOpen && (
          <OpenButton class="button small" maxBytes={MOST_IMPORTED_BYTES} onFile={take}>
            Open a roster
          </OpenButton>
        )}
        {!showsDivisions(draft) && (
          <Button
            look="small"
            onClick={() => editDraft("add divisions", (current) => ({ ...current, hasDivisions: true }))}
          >
            <Icon name="plus" /> Divisions and member numbers
          </Button>
        )}
      </div>
      {isOpen && (
        <p class="hint">
          A roster is a spreadsheet with the headings Team and Bowler, and perhaps Average, Division and Member number.
        </p>
      )}
      <ProblemList problems={problems} title="The roster was not taken" />
      <ProblemList problems={warnings} kind="warning" />
    </>
  );
}
