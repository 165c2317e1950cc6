import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, TeamResult } from "../../../../bowling/index.ts";
import { Icon } from "../../../kit/icon.tsx";
import { ProblemList } from "../../../kit/notice.tsx";
import { Scroller } from "../../../kit/page.tsx";
import { Button } from "../../button.tsx";
import { bakerGames, bakerLine, shownLines } from "../season/lines.ts";
import { type Id, isVacancy, nameOf, type Place, type Season } from "../season/season.ts";
import { BowlerRow } from "./bowler-row.tsx";
import { LineDialog } from "./line-dialog.tsx";
import { SubstituteDialog } from "./substitute-dialog.tsx";

interface TeamGridProps {
  readonly season: Season;
  readonly place: Place;
  readonly opponent: Place | undefined;
  readonly result: TeamResult | undefined;
  readonly problems: readonly Problem[];
}

export function TeamGrid({ season, place, opponent, result, problems }: TeamGridProps): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const [chosen, setChosen] = useState<Id>();
  const { bylaws } = season;
  const team = nameOf(season, place.team);
  const lines = shownLines(season, place).filter(({ bowler }) => !isVacancy(bowler));
  const chosenLine = lines.find(({ bowler }) => bowler === chosen);
  const games = Array.from({ length: bylaws.games }, (_, index) => index + 1);
  const baker = bakerGames(season, opponent ? [place, opponent] : [place]);
  const own = games.map((game) => game - 1).filter((game) => !baker.includes(game));
  const totals = (label: string, figure: (game: TeamResult["games"][number]) => number): JSX.Element => (
    <tr>
      <th scope="row">{label}</th>
      {games.map((game) => {
        const decided = result?.games[game - 1];
        return <td key={game}>{decided ? figure(decided) : "–"}</td>;
      })}
      <td />
    </tr>
  );
  return (
    <div class="stack tight">
      <div class="row spread">
        <h4>{team}</h4>
        {result && (
          <span class="badge good">
            {result.won} {result.won === 1 ? "point" : "points"}
          </span>
        )}
      </div>
      <Scroller label={`Scores for ${team}`}>
        <table class="bowling-grid">
          <thead>
            <tr>
              <th scope="col">Bowler</th>
              {games.map((game) => (
                <th key={game} scope="col">
                  Game {game}
                </th>
              ))}
              <th scope="col">Absent</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <BowlerRow
                key={line.bowler}
                season={season}
                place={place}
                line={line}
                games={own}
                result={result?.bowlers.find(({ name }) => name === nameOf(season, line.bowler))}
                onName={() => setChosen(line.bowler)}
              />
            ))}
            {baker.length > 0 && (
              <BowlerRow
                season={season}
                place={place}
                line={bakerLine(season, place)}
                games={baker}
                result={undefined}
              />
            )}
            {result?.bowlers
              .filter((empty) => empty.games.some((game) => game?.status === "vacant"))
              .map((empty, index) => (
                <tr key={index} class="muted">
                  <th scope="row">Vacancy</th>
                  {games.map((game) => (
                    <td key={game}>{empty.games[game - 1]?.pins}</td>
                  ))}
                  <td />
                </tr>
              ))}
          </tbody>
          <tfoot>
            {totals("Scratch", ({ scratch }) => scratch)}
            {bylaws.handicap && totals("With handicap", ({ total }) => total)}
          </tfoot>
        </table>
      </Scroller>
      {problems.length > 0 && <TeamProblems problems={problems} />}
      <div>
        <Button look="quiet small" onClick={() => setAdding(true)}>
          <Icon name="plus" /> Substitute<span class="visually-hidden"> for {team}</span>
        </Button>
      </div>
      {isAdding && (
        <SubstituteDialog season={season} place={place} opponent={opponent} onClose={() => setAdding(false)} />
      )}
      {chosenLine && (
        <LineDialog season={season} place={place} line={chosenLine} games={own} onClose={() => setChosen(undefined)} />
      )}
    </div>
  );
}

/** They stand under the grid, so that its cells do not move as problems come and go, and show themselves to whoever is typing. */
function TeamProblems({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (element.current?.parentElement?.contains(document.activeElement))
      element.current.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={element}>
      <ProblemList problems={problems} />
    </div>
  );
}
