import type { JSX } from "preact";
import { Field } from "../../../kit/field.tsx";
import { rosterAt } from "../season/lines.ts";
import { type Id, type Kind, nameOf, type Place, type Season, VACANCY } from "../season/season.ts";

interface ReplacedFieldProps {
  readonly season: Season;
  readonly place: Place;
  /** A score file may have named only the team. */
  readonly value: Id | undefined;
  onChange(replaced: Id): void;
}

export function ReplacedField({ season, place, value, onChange }: ReplacedFieldProps): JSX.Element {
  const roster = rosterAt(season, place);
  const choices = roster.length < season.bylaws.lineup || value === VACANCY ? [...roster, VACANCY] : roster;
  return (
    <Field label="In place of">
      <select value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {value === undefined && <option value="">Not stated</option>}
        {choices.map((id) => (
          <option key={id} value={id}>
            {nameOf(season, id)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function KindField({
  value,
  onChange,
}: {
  readonly value: Kind | undefined;
  onChange(kind: Kind | undefined): void;
}): JSX.Element {
  return (
    <Field label="The games count">
      <select
        value={value ?? ""}
        onChange={(event) => onChange((event.currentTarget.value || undefined) as Kind | undefined)}
      >
        <option value="">For the team</option>
        <option value="extra">Only for the bowler (extra)</option>
        <option value="pacer">Nowhere (a pacer)</option>
      </select>
    </Field>
  );
}
