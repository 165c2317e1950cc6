import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bylaws, Team, TeamResult } from "../../../bowling/index.ts";
import { Icon } from "../../kit/icon.tsx";
import { Scroller } from "../../kit/page.tsx";
import { Button } from "../button.tsx";
import { BowlerRow, type Line } from "./bowler-row.tsx";
import { type LeagueScores, rowsOf } from "./store.ts";
import { SubstituteDialog } from "./substitute-dialog.tsx";

interface TeamGridProps {
  readonly bylaws: Bylaws;
  readonly team: Team;
  readonly week: number;
  readonly scores: LeagueScores;
  readonly result: TeamResult | undefined;
}

export function TeamGrid({ bylaws, team, week, scores, result }: TeamGridProps): JSX.Element {
  const [added, setAdded] = useState<readonly Line[]>([]);
  const [isAdding, setAdding] = useState(false);
  const rows = rowsOf(scores).filter((row) => row.week === week && row.team === team.name);
  const roster = team.bowlers
    .filter(({ from = 1, until = week }) => from <= week && week <= until)
    .map(({ name }) => name);
  const everyone = [...roster.map((bowler) => ({ bowler })), ...added, ...rows];
  const lines = everyone.filter(
    ({ bowler }, index) => bowler && everyone.findIndex((other) => other.bowler === bowler) === index,
  ) as Line[];
  const games = Array.from({ length: bylaws.games }, (_, index) => index + 1);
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
        <h4>{team.name}</h4>
        {result && (
          <span class="badge good">
            {result.won} {result.won === 1 ? "point" : "points"}
          </span>
        )}
      </div>
      <Scroller label={`Scores for ${team.name}`}>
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
            {lines.map(({ bowler, substituteFor }) => (
              <BowlerRow
                key={bowler}
                bylaws={bylaws}
                line={{ bowler, substituteFor }}
                week={week}
                team={team.name}
                rows={rows}
                result={result?.bowlers.find(({ name }) => name === bowler)}
              />
            ))}
            {result?.bowlers
              .filter((place) => place.games.some((game) => game?.status === "vacant"))
              .map((place, index) => (
                <tr key={index} class="muted">
                  <th scope="row">Vacancy</th>
                  {games.map((game) => (
                    <td key={game}>{place.games[game - 1]?.pins}</td>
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
      <div>
        <Button look="quiet small" onClick={() => setAdding(true)}>
          <Icon name="plus" /> Substitute<span class="visually-hidden"> for {team.name}</span>
        </Button>
      </div>
      {isAdding && (
        <SubstituteDialog
          bylaws={bylaws}
          roster={roster}
          onAdd={(line) => setAdded([...added, line])}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
