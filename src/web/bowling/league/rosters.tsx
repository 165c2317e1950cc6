import type { JSX } from "preact";
import { Field } from "../../kit/field.tsx";
import { Icon, IconButton } from "../../kit/icon.tsx";
import { Button } from "../button.tsx";
import { type Draft, type MemberDraft, NEW_MEMBER, newTeam, type Opening, type TeamDraft } from "./draft.ts";

const TEAM_OPENING = { won: "Won", lost: "Lost", pins: "Scratch pins" };
const BOWLER_OPENING = { games: "Games so far", pins: "Pins so far" };

export function Rosters({ draft, onChange }: { readonly draft: Draft; onChange(draft: Draft): void }): JSX.Element {
  const { teams, substitutes, settings } = draft;
  const hasOpening = Number(settings.openingWeek) > 0;
  const setTeams = (changed: readonly TeamDraft[]): void => onChange({ ...draft, teams: changed });
  return (
    <>
      <div class="row spread">
        <h2>Teams</h2>
        <Button onClick={() => setTeams([...teams, newTeam(teams[0]?.bowlers.length ?? 1)])}>
          <Icon name="plus" /> Add a team
        </Button>
      </div>
      <div class="bowling-rosters">
        {teams.map((team, index) => {
          const label = `Team ${index + 1}`;
          const change = (part: Partial<TeamDraft>): void => setTeams(teams.with(index, { ...team, ...part }));
          return (
            <div key={index} class="card stack tight">
              <div class="row fields">
                <div class="grow">
                  <Field label={label}>
                    <input
                      placeholder="Team name"
                      value={team.name}
                      onInput={(event) => change({ name: event.currentTarget.value })}
                    />
                  </Field>
                </div>
                <IconButton
                  name="trash"
                  label={`Remove team ${index + 1}`}
                  disabled={teams.length <= 2}
                  onClick={() => setTeams(teams.toSpliced(index, 1))}
                />
              </div>
              {hasOpening && (
                <OpeningFields
                  labels={TEAM_OPENING}
                  opening={team.opening}
                  onChange={(opening) => change({ opening })}
                />
              )}
              <Members
                label={`${label}, bowler`}
                members={team.bowlers}
                hasOpening={hasOpening}
                onChange={(bowlers) => change({ bowlers })}
              />
            </div>
          );
        })}
        <div class="card stack tight">
          <h3>Substitutes</h3>
          <Members
            label="Substitute"
            members={substitutes}
            hasOpening={hasOpening}
            onChange={(changed) => onChange({ ...draft, substitutes: changed })}
          />
        </div>
      </div>
    </>
  );
}

interface MembersProps {
  readonly label: string;
  readonly members: readonly MemberDraft[];
  readonly hasOpening: boolean;
  onChange(members: readonly MemberDraft[]): void;
}

function Members({ label, members, hasOpening, onChange }: MembersProps): JSX.Element {
  return (
    <>
      {members.map((member, index) => {
        const who = `${label} ${index + 1}`;
        const change = (part: Partial<MemberDraft>): void => onChange(members.with(index, { ...member, ...part }));
        return (
          <div key={index} class="stack tight">
            <div class="bowling-member">
              <input
                aria-label={`${who}, name`}
                placeholder="Bowler"
                value={member.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              <input
                aria-label={`${who}, entering average`}
                placeholder="Average"
                inputMode="numeric"
                value={member.average}
                onInput={(event) => change({ average: event.currentTarget.value })}
              />
              <IconButton
                name="close"
                label={`Remove ${who.toLowerCase()}`}
                onClick={() => onChange(members.toSpliced(index, 1))}
              />
            </div>
            {hasOpening && (
              <OpeningFields
                labels={BOWLER_OPENING}
                opening={member.opening}
                onChange={(opening) => change({ opening })}
              />
            )}
          </div>
        );
      })}
      <div>
        <Button look="quiet small" onClick={() => onChange([...members, NEW_MEMBER])}>
          <Icon name="plus" /> Add a bowler
        </Button>
      </div>
    </>
  );
}

function OpeningFields({
  labels,
  opening,
  onChange,
}: {
  readonly labels: Readonly<Record<string, string>>;
  readonly opening: Opening;
  onChange(opening: Opening): void;
}): JSX.Element {
  return (
    <div class="bowling-opening">
      {Object.entries(labels).map(([key, label]) => (
        <Field key={key} label={label}>
          <input
            inputMode="decimal"
            value={opening[key] ?? ""}
            onInput={(event) => onChange({ ...opening, [key]: event.currentTarget.value })}
          />
        </Field>
      ))}
    </div>
  );
}
