import type { JSX } from "preact";
import { Dialog } from "../../../kit/dialog.tsx";
import { Choice } from "../../../kit/field.tsx";
import { Button } from "../../button.tsx";
import { editSeason } from "../document.ts";
import { placesAt, withAbsence, withBowlerAt, withoutLine, withSubstitute } from "../season/entry.ts";
import { rosterAt } from "../season/lines.ts";
import { type Line, nameOf, type Place, type Season } from "../season/season.ts";
import { ReplacedField } from "./substitute-dialog.tsx";

interface LineDialogProps {
  readonly season: Season;
  readonly place: Place;
  readonly line: Line;
  onClose(): void;
}

/** All of a bowler's night but the scores. A phone's number pad has no A, so a missed game is marked here. */
export function LineDialog({ season, place, line, onClose }: LineDialogProps): JSX.Element {
  const { bowler } = line;
  const name = nameOf(season, bowler);
  const edit = (what: string, change: (current: Season) => Season): void =>
    editSeason(`Week ${place.week}: ${what}`, change);
  const places = placesAt(season, place);
  const isSubstitute = !rosterAt(season, place).includes(bowler);
  return (
    <Dialog title={`${name}, week ${place.week}`} onClose={onClose}>
      <div class="stack tight">
        <p class="eyebrow">Place in the order</p>
        <Choice<number>
          label="Place in the order"
          value={places.findIndex((lines) => lines.some((other) => other.bowler === bowler))}
          options={places.map((_, index) => ({ value: index, label: index + 1 }))}
          onChange={(position) => edit(`move ${name}`, (current) => withBowlerAt(current, place, bowler, position))}
        />
      </div>
      <div class="row">
        {Array.from({ length: season.bylaws.games }, (_, game) => (
          <label key={game} class="row tight">
            <input
              type="checkbox"
              checked={line.games[game]?.absent === true}
              onChange={({ currentTarget: { checked } }) =>
                edit(`${name}, game ${game + 1}`, (current) => withAbsence(current, place, bowler, [game], checked))
              }
            />
            Missed game {game + 1}
          </label>
        ))}
      </div>
      {isSubstitute && (
        <ReplacedField
          season={season}
          place={place}
          value={line.substituteFor}
          onChange={(replaced) =>
            edit(`whom ${name} replaces`, (current) => withSubstitute(current, place, bowler, replaced))
          }
        />
      )}
      <div class="row end">
        {isSubstitute && (
          <Button
            look="danger"
            onClick={() => edit(`take ${name} off`, (current) => withoutLine(current, place, bowler))}
          >
            Take off the sheet
          </Button>
        )}
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
