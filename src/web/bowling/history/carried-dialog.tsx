import type { InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { bowlerStats, type CarriedAverage, type RulesName } from "../../../bowling/index.ts";
import { tidyName } from "../../../core/text.ts";
import { counted } from "../../../render/bowling/rates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Field } from "../../kit/field.tsx";
import { IconButton } from "../../kit/icon.tsx";
import { problemOf } from "../../kit/problems.ts";
import { submitted } from "../button.tsx";
import { RulesField } from "../rules-field.tsx";
import { withCarried } from "./changes.ts";
import { histories } from "./document.ts";

interface CarriedDialogProps {
  readonly name: string;
  readonly rules: RulesName;
  onClose(): void;
}

/** Averages from seasons that were kept elsewhere. */
export function CarriedDialog({ name, rules: usual, onClose }: CarriedDialogProps): JSX.Element {
  const [typed, setTyped] = useState({ bowler: name, league: "", games: "", pins: "" });
  const [rules, setRules] = useState(usual);
  const [error, setError] = useState<string>();
  const bound = (part: keyof typeof typed): Pick<InputHTMLAttributes<HTMLInputElement>, "value" | "onInput"> => ({
    value: typed[part],
    onInput: (event) => setTyped({ ...typed, [part]: event.currentTarget.value }),
  });
  const add = (): void => {
    const average = {
      bowler: tidyName(typed.bowler),
      league: tidyName(typed.league) || undefined,
      games: Number(typed.games),
      pins: Number(typed.pins),
      rules,
    };
    try {
      bowlerStats([], { carried: [average] });
      histories.edit("Carry an average in", (history) => withCarried(history, [average]));
      onClose();
    } catch (thrown) {
      setError(problemOf(thrown).message);
    }
  };
  const remove = (index: number): void =>
    histories.edit("Remove a carried average", (history) => ({
      ...history,
      carried: history.carried?.toSpliced(index, 1),
    }));
  return (
    <Dialog title="Carry an average in" onClose={onClose}>
      {histories.value.carried?.map((average, index) => (
        <div key={index} class="row spread">
          <span>{labelOf(average)}</span>
          <IconButton name="trash" label={`Remove ${labelOf(average)}`} onClick={() => remove(index)} />
        </div>
      ))}
      <form class="stack" onSubmit={submitted(add)}>
        <div class="columns" style="--column: 9rem">
          <Field label="Name">
            <input required pattern=".*\S.*" maxLength={200} {...bound("bowler")} />
          </Field>
          <Field label="League or season" hint="The same one again replaces it.">
            <input maxLength={200} {...bound("league")} />
          </Field>
          <Field label="Games">
            <input type="number" required min={1} {...bound("games")} />
          </Field>
          <Field label="Pins" error={error}>
            <input type="number" required min={0} {...bound("pins")} />
          </Field>
        </div>
        <RulesField value={rules} onChange={setRules} />
        <div class="row end">
          <button type="submit" class="button primary">
            Carry it in
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function labelOf({ bowler, league, games, pins }: CarriedAverage): string {
  return `${bowler}${league ? `, ${league}` : ""}: ${counted(pins, "pin")} in ${counted(games, "game")}`;
}
