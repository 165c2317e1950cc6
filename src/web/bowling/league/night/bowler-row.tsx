import type { JSX } from "preact";
import { type BowlerResult, RULES } from "../../../../bowling/index.ts";
import { editSeason } from "../document.ts";
import { withAbsence, withCell } from "../season/entry.ts";
import { type Cell, type Line, nameOf, type Place, type Season } from "../season/season.ts";
import { ScoreCell } from "./score-cell.tsx";

interface BowlerRowProps {
  readonly season: Season;
  readonly place: Place;
  readonly line: Line;
  readonly result: BowlerResult | undefined;
  onName(): void;
}

export function BowlerRow({ season, place, line, result, onName }: BowlerRowProps): JSX.Element {
  const { games: count, rules } = season.bylaws;
  const games = Array.from({ length: count }, (_, game) => game);
  const name = nameOf(season, line.bowler);
  const enter = (game: number, change: Cell, merge: string): void =>
    editSeason(
      `Week ${place.week}: ${name}, game ${game + 1}`,
      (current) => withCell(current, place, line.bowler, game, change),
      merge,
    );
  const markAbsent = (isAbsent: boolean): void =>
    editSeason(`Week ${place.week}: ${name} is ${isAbsent ? "absent" : "present"}`, (current) =>
      withAbsence(current, place, line.bowler, games, isAbsent),
    );
  const notes = [
    line.substituteFor && `for ${nameOf(season, line.substituteFor)}`,
    result && `avg ${result.average}`,
    result?.handicap != null && `hcp ${result.handicap}`,
  ];
  return (
    <tr>
      <th scope="row">
        <button type="button" class="bowling-name" onClick={onName}>
          {name}
        </button>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </th>
      {games.map((game) => {
        const counted = result?.games[game];
        return (
          <td key={game}>
            <ScoreCell
              label={`${name}, game ${game + 1}`}
              cell={line.games[game] ?? {}}
              blind={counted?.status === "absent" ? counted.pins : undefined}
              most={RULES[rules].perfectGame}
              onEnter={(change, merge) => enter(game, change, merge)}
            />
          </td>
        );
      })}
      <td>
        <input
          type="checkbox"
          aria-label={`${name} is absent`}
          checked={games.every((game) => line.games[game]?.absent)}
          onChange={(event) => markAbsent(event.currentTarget.checked)}
        />
      </td>
    </tr>
  );
}
