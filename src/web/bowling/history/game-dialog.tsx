import type { InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameRecord, RULES } from "../../../bowling/index.ts";
import { tidyName } from "../../../core/text.ts";
import { GROUPING_TITLES } from "../../../render/bowling/group-table.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Field } from "../../kit/field.tsx";
import { problemOf } from "../../kit/problems.ts";
import { submitted } from "../button.tsx";
import { withMarks } from "./changes.ts";
import { editGames } from "./document.ts";
import { CONDITIONS } from "./selection.tsx";

export function GameDialog({ record, onClose }: { readonly record: GameRecord; onClose(): void }): JSX.Element {
  const { bowler = "", date = "", game = "", total, marks, rules, frameBowlers } = record;
  const { league = "", ball = "", oilPattern = "", centre = "" } = record;
  const [typed, setTyped] = useState({
    bowler,
    date,
    game: String(game),
    score: marks ?? String(total),
    league,
    ball,
    oilPattern,
    centre,
  });
  const [practice, setPractice] = useState(record.practice === true);
  const [isForNight, setForNight] = useState(false);
  const [error, setError] = useState<string>();
  const bound = (part: keyof typeof typed): Pick<InputHTMLAttributes<HTMLInputElement>, "value" | "onInput"> => ({
    value: typed[part],
    onInput: (event) => setTyped({ ...typed, [part]: event.currentTarget.value }),
  });
  const save = (): void => {
    try {
      const conditions = {
        ...Object.fromEntries(CONDITIONS.map((key) => [key, tidyName(typed[key]) || undefined])),
        practice: practice || undefined,
      };
      const changed = {
        ...(marks === undefined ? { ...record, total: Number(typed.score) } : withMarks(record, typed.score)),
        bowler: tidyName(typed.bowler) || undefined,
        date: typed.date || undefined,
        game: Number(typed.game) || undefined,
        ...conditions,
      };
      const sharesNight = (other: GameRecord): boolean =>
        isForNight && other.date === record.date && other.bowler === record.bowler;
      editGames(`Change the game of ${total}`, (games) =>
        games.map((other) =>
          other.id === record.id ? changed : sharesNight(other) ? { ...other, ...conditions } : other,
        ),
      );
      onClose();
    } catch (thrown) {
      setError(problemOf(thrown).message);
    }
  };
  return (
    <Dialog title="Change a game" onClose={onClose}>
      <form class="stack" onSubmit={submitted(save)}>
        {marks === undefined ? (
          <Field label="Total">
            <input type="number" required min={0} max={RULES[rules].perfectGame} {...bound("score")} />
          </Field>
        ) : (
          <Field label="Marks" hint="Such as X 7/ 9-. Or close this, and choose a frame on the sheet." error={error}>
            <input required pattern=".*\S.*" autocomplete="off" spellcheck={false} {...bound("score")} />
          </Field>
        )}
        {!frameBowlers && (
          <Field label="Name">
            <input maxLength={200} autocapitalize="words" {...bound("bowler")} />
          </Field>
        )}
        <div class="columns" style="--column: 9rem">
          <Field label="Date">
            <input type="date" min="1900-01-01" max="2999-12-31" {...bound("date")} />
          </Field>
          <Field label="Game of the night">
            <input type="number" min={1} max={9999} {...bound("game")} />
          </Field>
          {CONDITIONS.map((key) => (
            <Field key={key} label={GROUPING_TITLES[key]}>
              <input maxLength={200} {...bound(key)} />
            </Field>
          ))}
        </div>
        <label class="row tight">
          <input type="checkbox" checked={practice} onChange={(event) => setPractice(event.currentTarget.checked)} />
          This was practice
        </label>
        {record.date && (
          <label class="row tight">
            <input
              type="checkbox"
              checked={isForNight}
              onChange={(event) => setForNight(event.currentTarget.checked)}
            />
            The same for all of that day's games
          </label>
        )}
        <div class="row end">
          <button type="submit" class="button primary">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
