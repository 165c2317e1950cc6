import type { InputHTMLAttributes, JSX } from "preact";
import { Field } from "../../../kit/field.tsx";
import { IconButton } from "../../../kit/icon.tsx";
import { Button } from "../../button.tsx";
import { hasBegun, hasTakenPart, type Id } from "../season/season.ts";
import { LeaveDialog, MoveDialog } from "./change-dialogs.tsx";
import { type Draft, type MemberDraft, type Opening, showsDivisions, teamName, withMemberChanged } from "./draft.ts";
import { editDraft, type Form, faultAt } from "./form.tsx";
import { finalTeam, latestTeam, withoutMember } from "./roster-changes.ts";
import { OPENING_LABELS } from "./settings.ts";

/** Whether a team or a bowler belongs to a season that has begun, so that a change needs a week to start from. */
export function isInPlay({ season }: Form, id: Id): boolean {
  return season !== undefined && hasBegun(season) && id in season.names;
}

/** Such as "With Owls at first; with Foxes from week 3; until week 9." */
export function tenureOf({ team, from = 1, until, moves = [] }: Partial<MemberDraft>, draft: Draft): string {
  const role = (id: Id | undefined): string => (id ? `with ${teamName(draft, id)}` : "a substitute");
  const parts = [
    from > 1 && `from week ${from}`,
    moves.length > 0 && `${role(team)} at first`,
    ...moves.map((move) => `${role(move.team)} from week ${move.week}`),
    until !== undefined && `left after week ${until}`,
  ].filter(Boolean);
  return parts.length === 0 ? "" : `${parts.join("; ").replace(/^./, (letter) => letter.toUpperCase())}.`;
}

interface MemberFieldsProps {
  readonly form: Form;
  readonly member: MemberDraft;
  readonly label: string;
}

export function MemberFields({ form, member, label }: MemberFieldsProps): JSX.Element {
  const { id, name } = member;
  const change = (part: Partial<MemberDraft>, event: Event): void =>
    editDraft(label, (draft) => withMemberChanged(draft, id, part), event);
  const input = (part: "name" | "average" | "division" | "number"): InputHTMLAttributes<HTMLInputElement> => ({
    name: `${id}.${part}`,
    autocomplete: "off",
    value: member[part] ?? "",
    "aria-invalid": faultAt(form, `${id}.${part}`) !== undefined,
    onInput: (event) => change({ [part]: event.currentTarget.value }, event),
  });
  const fault = faultAt(form, `${id}.name`) ?? faultAt(form, `${id}.average`);
  const tenure = tenureOf(member, form.draft);
  const isSaved = isInPlay(form, id);
  const hasPast = isSaved && (latestTeam(member) !== undefined || (form.season && hasTakenPart(form.season, id)));
  return (
    <div class="stack tight">
      <div class="bowling-member">
        <input aria-label={`${label}, name`} placeholder="Bowler" {...input("name")} />
        <input
          aria-label={`${label}, entering average`}
          placeholder="Average"
          inputMode="numeric"
          {...input("average")}
        />
        {!hasPast && (
          <IconButton
            name="close"
            label={`Remove ${label.toLowerCase()}`}
            onClick={() => editDraft(`remove ${label}`, (draft) => withoutMember(draft, id))}
          />
        )}
      </div>
      {showsDivisions(form.draft) && (
        <div class="bowling-opening">
          <input aria-label={`${label}, division`} placeholder="Division" {...input("division")} />
          <input aria-label={`${label}, member number`} placeholder="Member number" {...input("number")} />
        </div>
      )}
      {fault && (
        <p class="field-error" role="alert">
          {fault}
        </p>
      )}
      {(isSaved || tenure) && (
        <div class="row tight bowling-tenure">
          {isSaved && finalTeam(member) && (
            <Button look="quiet small" onClick={() => form.ask((props) => <LeaveDialog {...props} member={member} />)}>
              <span class="visually-hidden">{name} </span>Leaves
            </Button>
          )}
          {isSaved && (
            <Button look="quiet small" onClick={() => form.ask((props) => <MoveDialog {...props} member={member} />)}>
              <span class="visually-hidden">{name} </span>
              {finalTeam(member) ? "Changes team" : "Joins a team"}
            </Button>
          )}
          <span class="hint">{tenure}</span>
        </div>
      )}
      <OpeningFields
        form={form}
        owner={member}
        parts={["games", "pins"]}
        onChange={(opening, event) => change({ opening }, event)}
      />
    </div>
  );
}

interface OpeningFieldsProps {
  readonly form: Form;
  readonly owner: { readonly id: Id; readonly opening: Opening };
  readonly parts: readonly string[];
  onChange(opening: Opening, event: Event): void;
}

/** What was bowled before the league moved over. Figures that are there stay in view, so that they can be cleared. */
export function OpeningFields({
  form,
  owner: { id, opening },
  parts,
  onChange,
}: OpeningFieldsProps): JSX.Element | null {
  if (!(Number(form.draft.settings.openingWeek) > 0) && !Object.values(opening).some(Boolean)) return null;
  return (
    <div class="bowling-opening">
      {parts.map((part) => (
        <Field key={part} label={OPENING_LABELS[part] ?? part} error={faultAt(form, `${id}.${part}`)}>
          <input
            name={`${id}.${part}`}
            inputMode="decimal"
            value={opening[part] ?? ""}
            onInput={(event) => onChange({ ...opening, [part]: event.currentTarget.value }, event)}
          />
        </Field>
      ))}
    </div>
  );
}
