import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Bylaws, scoreLeague } from "../../../bowling/index.ts";
import { lanesOf } from "../../../render/bowling/week-tables.ts";
import { ProblemList } from "../../kit/notice.tsx";
import { type LeagueScores, rowsOf, type ScoreRow, updateRows } from "./store.ts";
import { TeamGrid } from "./team-grid.tsx";
import { WeekSelect } from "./week-select.tsx";

/** A week's matches, each team with a grid for its totals. */
export function Night({ bylaws, scores }: { readonly bylaws: Bylaws; readonly scores: LeagueScores }): JSX.Element {
  const [chosen, setChosen] = useState(() => weekToEnter(bylaws, scores));
  const week = Math.min(Math.max(chosen, bylaws.openingWeek + 1), bylaws.weeks);
  const report = useMemo(() => scoreLeague(bylaws, scores, { week }), [bylaws, scores, week]);
  return (
    <>
      <div class="row">
        <WeekSelect bylaws={bylaws} week={week} last={bylaws.weeks} onChange={setChosen} />
        <p class="hint">
          Type scratch totals, or <kbd>A</kbd> for a game missed. Each is saved at once. Leave a postponed match empty.
        </p>
      </div>
      <ProblemList problems={report.problems} />
      {report.weeks.at(-1)?.matches.map((match) => (
        <section key={`${week} ${match.teams}`} class="card stack">
          <div class="row spread">
            <h3>
              Lanes {lanesOf(match)}
              {match.teams.length === 1 && ": a bye"}
            </h3>
            <BowledOn teams={match.teams} week={week} night={report.weeks.at(-1)?.date ?? null} scores={scores} />
          </div>
          <div class="columns bowling-match">
            {match.teams.map((name, side) => {
              const team = bylaws.teams.find((known) => known.name === name);
              return (
                team && (
                  <TeamGrid
                    key={name}
                    bylaws={bylaws}
                    team={team}
                    week={week}
                    scores={scores}
                    result={match.results[side]}
                  />
                )
              );
            })}
          </div>
        </section>
      ))}
    </>
  );
}

interface BowledOnProps {
  readonly teams: readonly string[];
  readonly week: number;
  readonly night: string | null;
  readonly scores: LeagueScores;
}

/** A match that was postponed or bowled ahead uses the averages of the day on which it was bowled. */
function BowledOn({ teams, week, night, scores }: BowledOnProps): JSX.Element | null {
  const isOwn = (row: ScoreRow): boolean => row.week === week && teams.includes(row.team ?? "");
  const first = rowsOf(scores).find(isOwn);
  if (!first || !night) return null;
  const redate = (date: string): void => updateRows((rows) => rows.map((row) => (isOwn(row) ? { ...row, date } : row)));
  return (
    <label class="row hint">
      Bowled on
      <input
        type="date"
        min="1900-01-01"
        max="2999-12-31"
        required
        defaultValue={first.date ?? night}
        onChange={({ currentTarget }) => currentTarget.validity.valid && redate(currentTarget.value)}
      />
    </label>
  );
}

/** The last week, if it is only partly entered; otherwise the next. */
function weekToEnter(bylaws: Bylaws, scores: LeagueScores): number {
  const { week, weeks } = scoreLeague(bylaws, scores);
  return weeks.at(-1)?.matches.some(({ status }) => status !== "played") ? week : week + 1;
}
