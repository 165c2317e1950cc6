import type { JSX } from "preact";
import { Field } from "../../../kit/field.tsx";
import { Icon, IconButton } from "../../../kit/icon.tsx";
import { Button } from "../../button.tsx";
import { hasBegun, type Id, nextWeek } from "../season/season.ts";
import { JoinDialog, WithdrawDialog } from "./change-dialogs.tsx";
import { WeekField } from "./change-fields.tsx";
import { newMember, showsDivisions, type TeamDraft, withTeam, withTeamChanged } from "./draft.ts";
import { editDraft, type Form, faultAt } from "./form.tsx";
import { isInPlay, MemberFields, OpeningFields, tenureOf } from "./member-fields.tsx";
import { latestTeam, withoutTeam, withTeamRenamed } from "./roster-changes.ts";
import { RosterTools } from "./roster-tools.tsx";

export function Rosters({ form }: { readonly form: Form }): JSX.Element {
  const { draft, season } = form;
  const addTeam = (): void => {
    const size = season?.bylaws.lineup ?? draft.members.filter(({ team }) => team === draft.teams[0]?.id).length;
    const from = season && hasBegun(season) ? Math.min(nextWeek(season), season.bylaws.weeks) : undefined;
    editDraft("add a team", (current) => withTeam(current, size, from));
  };
  return (
    <>
      <h2>Teams</h2>
      <RosterTools form={form} />
      <div class="bowling-rosters">
        {draft.teams.map((team, index) => (
          <TeamCard key={team.id} form={form} team={team} label={`Team ${index + 1}`} />
        ))}
      </div>
      <div>
        <Button onClick={addTeam}>
          <Icon name="plus" /> Add a team
        </Button>
      </div>
      <div class="bowling-rosters">
        <div class="card stack tight">
          <h3>Substitutes</h3>
          <Members form={form} team={undefined} label="Substitute" />
        </div>
      </div>
    </>
  );
}

function TeamCard({
  form,
  team,
  label,
}: {
  readonly form: Form;
  readonly team: TeamDraft;
  readonly label: string;
}): JSX.Element {
  const { season } = form;
  const change = (part: Partial<TeamDraft>, event?: Event): void =>
    editDraft(label, (draft) => withTeamChanged(draft, team.id, part), event);
  const withdraws = isInPlay(form, team.id);
  const remove = (): void =>
    withdraws
      ? form.ask((props) => <WithdrawDialog {...props} team={team} />)
      : editDraft(`remove ${label}`, (draft) => withoutTeam(draft, team.id, season));
  return (
    <div class="card stack tight">
      <div class="bowling-team-name">
        <Field label={label} hint={withdraws && tenureOf(team, form.draft)} error={faultAt(form, `${team.id}.name`)}>
          <input
            name={`${team.id}.name`}
            autocomplete="off"
            placeholder="Team name"
            value={team.name}
            onInput={(event) =>
              editDraft(label, (draft) => withTeamRenamed(draft, team.id, event.currentTarget.value, season), event)
            }
          />
        </Field>
        <IconButton
          name="trash"
          label={withdraws ? `${team.name} withdraws` : `Remove ${label.toLowerCase()}`}
          disabled={form.draft.teams.length <= 2}
          onClick={remove}
        />
      </div>
      {showsDivisions(form.draft) && (
        <input
          aria-label={`${label}, division`}
          placeholder="The team's division, if any"
          autocomplete="off"
          value={team.division ?? ""}
          onInput={(event) => change({ division: event.currentTarget.value }, event)}
        />
      )}
      {season && team.from !== undefined && (
        <WeekField
          label={`${label}, first week`}
          season={season}
          week={team.from}
          onChange={(from) => change({ from })}
        />
      )}
      <OpeningFields
        form={form}
        owner={team}
        parts={["won", "lost", "pins"]}
        onChange={(opening, event) => change({ opening }, event)}
      />
      <Members form={form} team={team.id} label={`${label}, bowler`} />
    </div>
  );
}

function Members({
  form,
  team,
  label,
}: {
  readonly form: Form;
  readonly team: Id | undefined;
  readonly label: string;
}): JSX.Element {
  const joins = team !== undefined && isInPlay(form, team);
  const add = (): void =>
    joins
      ? form.ask((props) => <JoinDialog {...props} team={team} />)
      : editDraft("add a bowler", (draft) => ({ ...draft, members: [...draft.members, newMember(team)] }));
  return (
    <>
      {form.draft.members
        .filter((member) => latestTeam(member) === team)
        .map((member, index) => (
          <MemberFields key={member.id} form={form} member={member} label={`${label} ${index + 1}`} />
        ))}
      <div>
        <Button look="quiet small" onClick={add}>
          <Icon name="plus" /> {joins ? "Someone joins" : "Add a bowler"}
        </Button>
      </div>
    </>
  );
}
