// The forms for joining, leaving and changing team once the season has begun. Each saves at once.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../kit/dialog.tsx";
import { Field } from "../../../kit/field.tsx";
import { attempt } from "../../../kit/toasts.tsx";
import { Button, submitted } from "../../button.tsx";
import { hasTakenPart, type Id, nextWeek } from "../season/season.ts";
import { AverageField, WeekField } from "./change-fields.tsx";
import { type Draft, type MemberDraft, newMember, type TeamDraft, teamName, withTeamChanged } from "./draft.ts";
import { type ChangeProps, FaultList } from "./form.tsx";
import type { Fault } from "./misfits.ts";
import { finalTeam, withJoiner, withMove, withoutMember, withoutTeam } from "./roster-changes.ts";

interface ChangeDialogProps extends ChangeProps {
  readonly title: string;
  readonly weekLabel: string;
  change(week: number): Draft;
  /** Another way out, such as removing someone who was entered by mistake. */
  readonly other?: { readonly label: string; readonly draft: Draft } | false;
  readonly children?: ComponentChildren;
}

function ChangeDialog({
  form,
  season,
  title,
  weekLabel,
  change,
  other,
  children,
  onClose,
}: ChangeDialogProps): JSX.Element {
  const [week, setWeek] = useState(Math.min(nextWeek(season), season.bylaws.weeks));
  const [faults, setFaults] = useState<readonly Fault[]>([]);
  const save = (draft: Draft): Promise<void> =>
    attempt(() => form.save(draft, title, { onFaults: setFaults, onSaved: onClose }));
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submitted(() => save(change(week)))}>
        {children}
        <WeekField label={weekLabel} season={season} week={week} onChange={setWeek} />
        <FaultList faults={faults} />
        <div class="row end">
          {other && <Button onClick={() => save(other.draft)}>{other.label}</Button>}
          <button type="submit" class="button primary">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function JoinDialog({ team, ...props }: ChangeProps & { readonly team: Id }): JSX.Element {
  const { draft } = props.form;
  const [joiner, setJoiner] = useState(() => newMember(team));
  const [replaced, setReplaced] = useState("");
  return (
    <ChangeDialog
      {...props}
      title={`Someone joins ${teamName(draft, team)}`}
      weekLabel="First week"
      change={(week) => withJoiner(draft, joiner, week, replaced || undefined)}
    >
      <div class="columns" style="--column: 10rem">
        <Field label="Name">
          <input
            required
            value={joiner.name}
            onInput={(event) => setJoiner({ ...joiner, name: event.currentTarget.value })}
          />
        </Field>
        <AverageField value={joiner.average} onChange={(average) => setJoiner({ ...joiner, average })} />
      </div>
      <Field label="Takes over from">
        <select value={replaced} onChange={(event) => setReplaced(event.currentTarget.value)}>
          <option value="">Nobody</option>
          {draft.members
            .filter((member) => finalTeam(member) === team && member.name.trim())
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      </Field>
    </ChangeDialog>
  );
}

export function LeaveDialog({ member, ...props }: ChangeProps & { readonly member: MemberDraft }): JSX.Element {
  const { form, season } = props;
  return (
    <ChangeDialog
      {...props}
      title={`${member.name} leaves`}
      weekLabel="First week away"
      change={(week) => withMove(form.draft, member.id, week, undefined)}
      other={
        !hasTakenPart(season, member.id) && {
          label: "Remove from every week",
          draft: withoutMember(form.draft, member.id),
        }
      }
    >
      <p>The games so far stay, and {member.name} can still bowl as a substitute.</p>
    </ChangeDialog>
  );
}

export function MoveDialog({ member, ...props }: ChangeProps & { readonly member: MemberDraft }): JSX.Element {
  const { draft } = props.form;
  const present = finalTeam(member);
  const [team, setTeam] = useState(draft.teams.find(({ id }) => id !== present)?.id ?? "");
  return (
    <ChangeDialog
      {...props}
      title={`${member.name} ${present ? "changes team" : "joins a team"}`}
      weekLabel="First week"
      change={(week) => withMove(draft, member.id, week, team)}
    >
      <p>The average goes with the bowler. Points already won stay with the team that won them.</p>
      <Field label="New team">
        <select value={team} onChange={(event) => setTeam(event.currentTarget.value)}>
          {draft.teams.map(({ id }) => (
            <option key={id} value={id}>
              {teamName(draft, id)}
            </option>
          ))}
        </select>
      </Field>
    </ChangeDialog>
  );
}

export function WithdrawDialog({ team, ...props }: ChangeProps & { readonly team: TeamDraft }): JSX.Element {
  const { form, season } = props;
  const removal = withoutTeam(form.draft, team.id, season);
  const until = (week: number | undefined): Draft => withTeamChanged(form.draft, team.id, { until: week });
  return (
    <ChangeDialog
      {...props}
      title={`${teamName(form.draft, team.id)} withdraws`}
      weekLabel="First week away"
      change={(week) => (week > (team.from ?? 1) ? until(week - 1) : removal)}
      other={
        team.until === undefined
          ? !hasTakenPart(season, team.id) && { label: "Remove from every week", draft: removal }
          : { label: "Stay in the league", draft: until(undefined) }
      }
    >
      <p>Its matches so far stay as they were bowled. The weeks to come are paired without it.</p>
    </ChangeDialog>
  );
}
