import type { JSX } from "preact";
import { RULES } from "../../../../bowling/index.ts";
import { FRAME_NUMBERS } from "../../../../render/bowling/sheet-rows.ts";
import { Dialog } from "../../../kit/dialog.tsx";
import { Choice, Field } from "../../../kit/field.tsx";
import { Button } from "../../button.tsx";
import { editSeason } from "../document.ts";
import {
  placesAt,
  withAbsence,
  withBowlerAt,
  withCell,
  withKind,
  withoutLine,
  withSubstitute,
} from "../season/entry.ts";
import { rosterAt } from "../season/lines.ts";
import { type Line, nameOf, type Place, type Season } from "../season/season.ts";
import { KindField, ReplacedField } from "./line-fields.tsx";

interface LineDialogProps {
  readonly season: Season;
  readonly place: Place;
  readonly line: Line;
  /** The games, from 0, that bowlers bowl alone. */
  readonly games: readonly number[];
  onClose(): void;
}

/** All of a bowler's night but the scores. A phone's number pad has no A, so a missed game is marked here. */
export function LineDialog({ season, place, line, games, onClose }: LineDialogProps): JSX.Element {
  const { bowler } = line;
  const name = nameOf(season, bowler);
  const edit = (what: string, change: (current: Season) => Season): void =>
    editSeason(`Week ${place.week}: ${what}`, change);
  const places = placesAt(season, place);
  const isSubstitute = !rosterAt(season, place).includes(bowler);
  const kind = line.kind ?? line.games.find((cell) => cell?.kind)?.kind;
  const bowled = games.filter((game) => line.games[game]?.pins !== undefined);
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
        {games.map((game) => (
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
      <KindField
        value={kind}
        onChange={(chosen) => edit(`how ${name} bowls`, (current) => withKind(current, place, bowler, chosen))}
      />
      {!kind && bowled.length > 0 && (
        <div class="bowling-settings">
          {bowled.map((game) => (
            <Field key={game} label={`Frames in game ${game + 1}`}>
              <select
                value={line.games[game]?.frames ?? ""}
                onChange={({ currentTarget: { value } }) =>
                  edit(`${name}, game ${game + 1}`, (current) =>
                    withCell(current, place, bowler, game, { frames: Number(value) || undefined, marks: undefined }),
                  )
                }
              >
                <option value="">All ten</option>
                {FRAME_NUMBERS.slice(0, -1).map((frames) => (
                  <option
                    key={frames}
                    disabled={(line.games[game]?.pins ?? 0) > (frames * RULES[season.bylaws.rules].perfectGame) / 10}
                  >
                    {frames}
                  </option>
                ))}
              </select>
            </Field>
          ))}
        </div>
      )}
      {isSubstitute && !kind && (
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
