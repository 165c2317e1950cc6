import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { Field } from "../kit/field.tsx";
import { playerOf } from "./high-scores.ts";
import type { Naming, Records } from "./records.ts";

/** Asks who made a score. Closing it leaves the score in the table, where it can be named later. */
export function NameDialog({ records, naming }: { readonly records: Records; readonly naming: Naming }): JSX.Element {
  const { title, entries, offered } = naming;
  const [names, setNames] = useState(offered);
  const submit = (event: Event): void => {
    event.preventDefault();
    records.giveNames(names);
  };
  const close = (): void => {
    records.naming.value = undefined;
  };
  return (
    <Dialog title={title} onClose={close}>
      <form class="stack" onSubmit={submit}>
        {entries.map((entry, index) => (
          <Field
            key={entry.id}
            label={`Name of player ${playerOf(entry)}, with ${entry.score.toLocaleString()} points`}
          >
            <input
              type="text"
              value={names[index]}
              maxLength={24}
              autocomplete="off"
              autofocus={index === 0}
              onFocus={(event) => event.currentTarget.select()}
              onKeyDown={ignoreKeysOfTheGame}
              onInput={(event) => setNames(names.with(index, event.currentTarget.value))}
            />
          </Field>
        ))}
        <div class="row end">
          <button type="submit" class="button primary">
            {entries.length > 1 ? "Save names" : "Save name"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** A player may still be holding a key, or tapping Space to fire, as the dialog opens. */
function ignoreKeysOfTheGame(event: KeyboardEvent & { readonly currentTarget: HTMLInputElement }): void {
  const isLeadingSpace = event.key === " " && event.currentTarget.selectionStart === 0;
  if (isLeadingSpace || (event.repeat && event.key.length === 1)) event.preventDefault();
}
