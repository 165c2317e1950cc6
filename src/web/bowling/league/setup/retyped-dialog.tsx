import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../kit/dialog.tsx";
import { Button, submitted } from "../../button.tsx";
import { membersOf } from "../season/names.ts";
import { nameOf, nextWeek, type Season } from "../season/season.ts";
import { AverageField, WeekField } from "./change-fields.tsx";
import { type Draft, type MemberDraft, newMember } from "./draft.ts";
import { finalTeam, withNewPerson } from "./roster-changes.ts";

interface RetypedDialogProps {
  readonly member: MemberDraft;
  readonly draft: Draft;
  readonly season: Season;
  onRename(): void;
  onNewPerson(draft: Draft): void;
  onClose(): void;
}

/** Asks what a name typed over a bowler's means. */
export function RetypedDialog({
  member,
  draft,
  season,
  onRename,
  onNewPerson,
  onClose,
}: RetypedDialogProps): JSX.Element {
  const oldName = nameOf(season, member.id);
  const oldAverage = String(membersOf(season.bylaws).find(({ name }) => name === member.id)?.average ?? "");
  const [week, setWeek] = useState(Math.min(nextWeek(season), season.bylaws.weeks));
  const [average, setAverage] = useState(member.average === oldAverage ? "" : member.average);
  const team = finalTeam(member);
  const replace = (): void =>
    onNewPerson(withNewPerson(draft, member.id, { ...newMember(team), name: member.name, average }, week, season));
  return (
    <Dialog title="A new name, or a new person?" onClose={onClose}>
      <p>
        If {member.name} is {oldName} under another name, the games and the average stay with the bowler.
      </p>
      <div>
        <Button onClick={onRename}>The same person</Button>
      </div>
      <form class="stack" onSubmit={submitted(replace)}>
        <p>
          If {member.name} is someone else, {oldName} keeps every game so far{team && ", and gives up the place"}.
        </p>
        <div class="columns" style="--column: 9rem">
          {team && <WeekField label="From" season={season} week={week} onChange={setWeek} />}
          <AverageField value={average} onChange={setAverage} />
        </div>
        <div>
          <button type="submit" class="button">
            A new person
          </button>
        </div>
      </form>
    </Dialog>
  );
}
