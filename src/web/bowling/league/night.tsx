import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Bylaws, scoreLeague } from "../../../bowling/index.ts";
import { lanesOf } from "../../../render/bowling/league-tables.ts";
import { ProblemList } from "../../kit/notice.tsx";
import type { LeagueScores } from "./store.ts";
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
          <h3>
            Lanes {lanesOf(match)}
            {match.teams.length === 1 && ": a bye"}
          </h3>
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

/** The last week, if it is only partly entered; otherwise the next. */
function weekToEnter(bylaws: Bylaws, scores: LeagueScores): number {
  const { week, weeks } = scoreLeague(bylaws, scores);
  return weeks.at(-1)?.matches.some(({ status }) => status !== "played") ? week : week + 1;
}
