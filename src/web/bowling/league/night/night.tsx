import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MatchResult, Problem, WeekResult } from "../../../../bowling/index.ts";
import { lanesOf } from "../../../../render/bowling/week-tables.ts";
import { Notice } from "../../../kit/notice.tsx";
import { navigate } from "../../../kit/route.ts";
import { Button } from "../../button.tsx";
import { editSeason } from "../document.ts";
import { withDate, withPairingsRemade } from "../season/entry.ts";
import { idsIn } from "../season/names.ts";
import { recapOf, reportOf } from "../season/report.ts";
import { isBowled, type Place, recapAt, type Season, weekWithin } from "../season/season.ts";
import { WeekSelect } from "../week-select.tsx";
import { TeamGrid } from "./team-grid.tsx";

/** A week's matches, each team with a grid for its totals. The week is in the address, so that a reload stays on it. */
export function Night({ season, chosen }: { readonly season: Season; readonly chosen: number }): JSX.Element {
  const { bylaws } = season;
  const week = weekWithin(season, chosen || weekToEnter(season));
  const show = (number: number): void => navigate(`#/bowling/league/scores/${number}`, { replace: true });
  useLayoutEffect(() => {
    if (week !== chosen) show(week);
  }, [week, chosen]);
  const report = useMemo(() => reportOf(season, week), [season, week]);
  const night = report.weeks.at(-1);
  return (
    <>
      <div class="row">
        <WeekSelect bylaws={bylaws} week={week} last={bylaws.weeks} onChange={show} />
        <a class="button" href={`#/bowling/league/recaps/${week}`}>
          Recap sheets
        </a>
        <p class="hint">
          Type scratch totals; each is saved at once. Choose a name for the order, a part-game or a missed game
          <span class="bowling-keyboard-only">
            {" "}
            (or type <kbd>A</kbd>)
          </span>
          . Leave a postponed match empty.
        </p>
      </div>
      {(night?.positionRound || night?.rollOff) && <KeptPairings season={season} week={week} />}
      {night?.matches.length === 0 && <Notice>This week is kept for a roll-off, and none is due.</Notice>}
      {night?.matches.map((match) => (
        <Match key={`${week} ${match.teams}`} season={season} night={night} match={match} problems={report.problems} />
      ))}
    </>
  );
}

interface MatchProps {
  readonly season: Season;
  readonly night: WeekResult;
  readonly match: MatchResult;
  readonly problems: readonly Problem[];
}

function Match({ season, night: { week, date }, match, problems }: MatchProps): JSX.Element {
  const places = match.teams.map(idsIn(season).team).map((team) => ({ week, team }));
  const problemsAt = (place: Place): Problem[] =>
    problems
      .filter((problem) => recapOf(season, problem) === recapAt(season, place))
      .map(({ code, message }) => ({ code, message }));
  return (
    <section class="card stack">
      <div class="row spread">
        <h3>
          Lanes {lanesOf(match)}
          {places.length === 1 && ": a bye"}
        </h3>
        {date && <BowledOn season={season} places={places} night={date} />}
      </div>
      <div class="columns bowling-match">
        {places.map((place, side) => (
          <TeamGrid
            key={place.team}
            season={season}
            place={place}
            opponent={places[1 - side]}
            result={match.results[side]}
            problems={problemsAt(place)}
          />
        ))}
      </div>
    </section>
  );
}

interface BowledOnProps {
  readonly season: Season;
  readonly places: readonly Place[];
  readonly night: string;
}

/** A match that was postponed or bowled ahead uses the averages of the day on which it was bowled. */
function BowledOn({ season, places, night }: BowledOnProps): JSX.Element | null {
  const recaps = places.flatMap((place) => recapAt(season, place) ?? []);
  if (!recaps.some(isBowled)) return null;
  const redate = (date: string): void =>
    editSeason("Change the date of a match", (current) =>
      places.reduce((changed, place) => withDate(changed, place, date), current),
    );
  return (
    <label class="row hint">
      Bowled on
      <input
        type="date"
        min="1900-01-01"
        max="2999-12-31"
        required
        value={recaps.find(({ date }) => date)?.date ?? night}
        onChange={({ currentTarget }) => currentTarget.validity.valid && redate(currentTarget.value)}
      />
    </label>
  );
}

/** A position round or a roll-off stays as it was bowled, even if a later correction changes the standings that paired it. */
function KeptPairings({ season, week }: { readonly season: Season; readonly week: number }): JSX.Element | null {
  const meetings = ({ pairings }: Season): string | undefined =>
    pairings
      .find((kept) => kept.week === week)
      ?.matches.map((pair) => pair.toSorted().join())
      .sort()
      .join(";");
  const kept = meetings(season);
  if (kept === undefined || kept === meetings(withPairingsRemade(season, week))) return null;
  return (
    <Notice>
      <p>This week keeps the pairings that it began with. The standings before it now give others.</p>
      <div>
        <Button
          look="small"
          onClick={() => editSeason(`Pair week ${week} again`, (current) => withPairingsRemade(current, week))}
        >
          Pair it again
        </Button>
      </div>
    </Notice>
  );
}

/** The last week, if it is only partly entered; otherwise the next. */
function weekToEnter(season: Season): number {
  const { week, weeks } = reportOf(season);
  return weeks.at(-1)?.matches.some(({ status }) => status !== "played") ? week : week + 1;
}
