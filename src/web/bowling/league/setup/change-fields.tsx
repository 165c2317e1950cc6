import type { JSX } from "preact";
import { Field } from "../../../kit/field.tsx";
import type { Season } from "../season/season.ts";
import { WeekSelect } from "../week-select.tsx";

interface WeekFieldProps {
  readonly label: string;
  readonly season: Season;
  readonly week: number;
  onChange(week: number): void;
}

export function WeekField({ label, season: { bylaws }, week, onChange }: WeekFieldProps): JSX.Element {
  return (
    <Field label={label}>
      <WeekSelect bylaws={bylaws} week={week} last={bylaws.weeks} onChange={onChange} />
    </Field>
  );
}

export function AverageField({
  value,
  onChange,
}: {
  readonly value: string;
  onChange(value: string): void;
}): JSX.Element {
  return (
    <Field label="Entering average" hint="Leave it blank if there is none.">
      <input type="number" min={0} max={450} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}
