import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BowlerResult, type Bylaws, RULES } from "../../../bowling/index.ts";
import { notify } from "../../kit/toasts.tsx";
import { cellOf, putRows, type ScoreRow, updateRows } from "./store.ts";

export interface Line {
  readonly bowler: string;
  readonly substituteFor?: string | undefined;
}

interface BowlerRowProps {
  readonly bylaws: Bylaws;
  readonly line: Line;
  readonly week: number;
  readonly team: string;
  /** The team's stored rows for the week. */
  readonly rows: readonly ScoreRow[];
  readonly result: BowlerResult | undefined;
}

type Entry = number | "absent" | undefined;

export function BowlerRow({
  bylaws: { games: count, rules },
  line,
  week,
  team,
  rows,
  result,
}: BowlerRowProps): JSX.Element {
  const games = Array.from({ length: count }, (_, index) => index + 1);
  const own = rows.filter(({ bowler }) => bowler === line.bowler);
  const entryIn = (game: number): Entry => {
    const row = own.find((stored) => stored.game === game);
    return row && ("total" in row ? row.total : "absent");
  };
  const blindIn = (game: number): number | undefined => {
    const counted = result?.games[game - 1];
    return counted?.status === "absent" ? counted.pins : undefined;
  };
  const enter = (game: number, entry: Entry): void => {
    const place = { week, date: (own[0] ?? rows[0])?.date, team, ...line, game };
    if (entry === undefined) updateRows((stored) => stored.filter((row) => cellOf(row) !== cellOf(place)));
    else
      putRows([
        entry === "absent" ? { ...place, reason: "absent" } : { ...place, rules, total: entry, finished: true },
      ]);
  };
  const markAbsent = (isAbsent: boolean): void => {
    for (const game of games) enter(game, isAbsent ? "absent" : undefined);
    if (own.some((row) => "total" in row))
      notify(`${line.bowler} is marked absent.`, { label: "Undo", run: () => putRows(own) });
  };
  const notes = [
    line.substituteFor && `for ${line.substituteFor}`,
    result && `avg ${result.average}`,
    result?.handicap != null && `hcp ${result.handicap}`,
  ];
  return (
    <tr>
      <th scope="row">
        {line.bowler} <small>{notes.filter(Boolean).join(" · ")}</small>
      </th>
      {games.map((game) => (
        <td key={game}>
          <ScoreCell
            label={`${line.bowler}, game ${game}`}
            entry={entryIn(game)}
            blind={blindIn(game)}
            most={RULES[rules].perfectGame}
            onEnter={(entry) => enter(game, entry)}
          />
        </td>
      ))}
      <td>
        <input
          type="checkbox"
          aria-label={`${line.bowler} is absent`}
          checked={games.every((game) => entryIn(game) === "absent")}
          onChange={(event) => markAbsent(event.currentTarget.checked)}
        />
      </td>
    </tr>
  );
}

interface ScoreCellProps {
  readonly label: string;
  readonly entry: Entry;
  /** The absent score that stands in for this game. */
  readonly blind: number | undefined;
  readonly most: number;
  onEnter(entry: Entry): void;
}

/** Text that is no score stays in the cell, marked, and counts as nothing: 310 must not be kept as 31. */
function ScoreCell({ label, entry, blind, most, onEnter }: ScoreCellProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const mistake = entry === undefined ? typed : "";
  const take = (text: string): void => {
    const score = /^\d{1,3}$/.test(text) && Number(text) <= most ? Number(text) : undefined;
    const taken = /^a$/i.test(text) ? "absent" : score;
    setTyped(taken === undefined ? text : "");
    onEnter(taken);
  };
  return (
    <>
      <input
        inputMode="numeric"
        enterKeyHint="next"
        autocomplete="off"
        aria-label={label}
        aria-invalid={mistake !== ""}
        value={entry === "absent" ? "A" : (entry ?? mistake)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => take(event.currentTarget.value.trim())}
        onKeyDown={(event) => event.key === "Enter" && focusNextCell(event.currentTarget)}
      />
      {!mistake && blind !== undefined && <small class="bowling-blind">{blind} blind</small>}
      {mistake && (
        <small class="field-error" role="alert">
          0 to {most}
        </small>
      )}
    </>
  );
}

function focusNextCell(cell: HTMLInputElement): void {
  const cells = [...document.querySelectorAll<HTMLInputElement>(".bowling-grid [inputmode]")];
  cells[cells.indexOf(cell) + 1]?.focus();
}
