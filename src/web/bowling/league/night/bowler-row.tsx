import type { JSX } from "preact";
import { type BowlerResult, RULES } from "../../../../bowling/index.ts";
import { editSeason } from "../document.ts";
import { withAbsence, withCell } from "../season/entry.ts";
import { BAKER, type Cell, type Line, nameOf, type Place, type Season } from "../season/season.ts";
import { ScoreCell } from "./score-cell.tsx";

interface BowlerRowProps {
  readonly season: Season;
  readonly place: Place;
  readonly line: Line;
  readonly result: BowlerResult | undefined;
  /** The games, from 0, that this line can have. */
  readonly games: readonly number[];
  onName?(): void;
}

export function BowlerRow({ season, place, line, result, games, onName }: BowlerRowProps): JSX.Element {
  const { games: count, rules } = season.bylaws;
  const name = nameOf(season, line.bowler);
  const label = line.bowler === BAKER ? `${nameOf(season, place.team)}, Baker` : name;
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
    line.kind,
    result && `avg ${result.average}`,
    result?.handicap != null && `hcp ${result.handicap}`,
  ];
  return (
    <tr>
      <th scope="row">
        {onName ? (
          <button type="button" class="bowling-name" onClick={onName}>
            {name}
          </button>
        ) : (
          name
        )}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </th>
      {Array.from({ length: count }, (_, game) => {
        const cell = line.games[game] ?? {};
        if (!games.includes(game) && !line.games[game]) return <td key={game} />;
        return (
          <td key={game}>
            <ScoreCell
              label={`${label}, game ${game + 1}`}
              cell={cell}
              note={noteOn(cell, result?.games[game])}
              most={(RULES[rules].perfectGame * (cell.frames ?? 10)) / 10}
              onEnter={(change, merge) => enter(game, change, merge)}
            />
          </td>
        );
      })}
      <td>
        <input
          type="checkbox"
          aria-label={`${label} is absent`}
          checked={games.every((game) => line.games[game]?.absent)}
          onChange={(event) => markAbsent(event.currentTarget.checked)}
        />
      </td>
    </tr>
  );
}

function noteOn({ kind, frames }: Cell, counted: BowlerResult["games"][number] | undefined): string | undefined {
  if (counted?.status === "absent") return `${counted.pins} blind`;
  return frames ? `in ${frames}${counted ? `: ${counted.pins}` : ""}` : kind;
}
