import type { JSX } from "preact";
import { type Bylaws, leagueSchedule } from "../../../bowling/index.ts";

interface WeekSelectProps {
  readonly bylaws: Bylaws;
  readonly week: number;
  readonly last: number;
  onChange(week: number): void;
}

export function WeekSelect({ bylaws, week, last, onChange }: WeekSelectProps): JSX.Element {
  return (
    <select
      class="no-print"
      aria-label="Week"
      value={week}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {leagueSchedule(bylaws)
        .slice(bylaws.openingWeek, last)
        .map(({ week: number, date }) => (
          <option key={number} value={number}>
            Week {number}
            {date && `, ${date}`}
          </option>
        ))}
    </select>
  );
}
