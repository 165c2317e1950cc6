import type { JSX } from "preact";
import type { GameMatch, GameRecord } from "../../../bowling/index.ts";
import { labelsOf } from "../../../render/bowling/sheet-rows.ts";
import { Button } from "../button.tsx";
import type { Decision } from "./changes.ts";

export type Paired = Exclude<GameMatch, { verdict: "new" }>;

interface MatchListProps {
  readonly title: string;
  readonly matches: readonly Paired[];
  decisionOn(match: GameMatch): Decision;
  onDecide(matches: readonly GameMatch[], decision: Decision): void;
}

const MOST_LISTED = 100;

/** Games of a file beside the ones in the history that they may be, each with what is to be done. */
export function MatchList({ title, matches, decisionOn, onDecide }: MatchListProps): JSX.Element | null {
  if (matches.length === 0) return null;
  return (
    <fieldset class="stack tight bowling-matches">
      <legend>{title}</legend>
      {matches.length > 1 && (
        <div class="row tight">
          <Button look="small" onClick={() => onDecide(matches, "replace")}>
            All are the same games
          </Button>
          <Button look="small" onClick={() => onDecide(matches, "add")}>
            All are other games
          </Button>
        </div>
      )}
      <ul>
        {matches.slice(0, MOST_LISTED).map((match, index) => {
          const { game, known, updated } = match;
          const showsMarks = game.total === known.total && game.marks !== known.marks;
          return (
            <li key={index}>
              <p>
                {described(game, showsMarks)}
                <br />
                <span class="hint">You have: {described(known, showsMarks)}</span>
              </p>
              <select
                aria-label={described(game, false)}
                value={decisionOn(match)}
                onChange={(event) => onDecide([match], event.currentTarget.value as Decision)}
              >
                <option value="replace">{updated === known ? "The same game" : "The same: update it"}</option>
                {updated !== known && <option value="keep">The same: keep mine</option>}
                <option value="add">Another game: add it</option>
              </select>
            </li>
          );
        })}
      </ul>
      {matches.length > MOST_LISTED && <p class="hint">… and {matches.length - MOST_LISTED} more.</p>}
    </fieldset>
  );
}

function described(game: GameRecord, showsMarks: boolean): string {
  const { title, subtitle } = labelsOf(game);
  const score = `${game.total}${game.finished ? "" : ", unfinished"}${showsMarks && game.marks ? ` (${game.marks})` : ""}`;
  return `${[title || "No name", game.event, subtitle].filter(Boolean).join(", ")}: ${score}`;
}
