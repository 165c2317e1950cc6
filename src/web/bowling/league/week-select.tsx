import type { JSX } from "preact";
import { type Bylaws, leagueDates } from "../../../bowling/index.ts";

interface WeekSelectProps {
  readonly bylaws: Bylaws;
  readonly week: number;
  readonly last: number;
  /** Given by a `Field`, which also labels it. */
  readonly id?: string;
  onChange(week: number): void;
}

export function WeekSelect({ bylaws, week, last, id, onChange }: WeekSelectProps): JSX.Element {
  const dates = leagueDates(bylaws);
  const weeks = Array.from({ length: last - bylaws.openingWeek }, (_, index) => bylaws.openingWeek + index + 1);
  return (
    <select
      id={id}
      class="no-print"
      aria-label={id ? undefined : "Week"}
      value={week}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {weeks.map((number) => (
        <option key={number} value={number}>
          Week {number}
          {dates[number - 1] && `, ${dates[number - 1]}`}
        </option>
      ))}
    </select>
  );
}
