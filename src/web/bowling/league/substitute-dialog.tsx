import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Bylaws, readBylaws, writeBylaws } from "../../../bowling/index.ts";
import { foldName, tidyName } from "../../../core/text.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Field } from "../../kit/field.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { submitted } from "../button.tsx";
import type { Line } from "./bowler-row.tsx";
import { saveBylaws } from "./store.ts";

interface SubstituteDialogProps {
  readonly bylaws: Bylaws;
  readonly roster: readonly string[];
  onAdd(line: Line): void;
  onClose(): void;
}

const NEWCOMER = "";
const VACANCY = "Vacancy";

export function SubstituteDialog({ bylaws, roster, onAdd, onClose }: SubstituteDialogProps): JSX.Element {
  const members = [...bylaws.substitutes, ...bylaws.teams.flatMap(({ bowlers }) => bowlers)].map(({ name }) => name);
  const [chosen, setChosen] = useState(bylaws.substitutes[0]?.name ?? NEWCOMER);
  const [newcomer, setNewcomer] = useState({ name: "", average: "" });
  const [substituteFor, setSubstituteFor] = useState(roster[0] ?? VACANCY);

  const add = async (): Promise<void> => {
    const known = members.find((name) => foldName(name) === foldName(chosen || newcomer.name));
    const bowler = known ?? tidyName(newcomer.name);
    if (!known) {
      const member = { name: bowler, average: newcomer.average ? Number(newcomer.average) : undefined };
      const file = await writeBylaws({ ...bylaws, substitutes: [...bylaws.substitutes, member] });
      await readBylaws(file);
      saveBylaws(file);
    }
    onAdd({ bowler, substituteFor });
    onClose();
  };
  return (
    <Dialog title="Add a substitute" onClose={onClose}>
      <form class="stack" onSubmit={submitted(() => attempt(add))}>
        <Field label="Who bowls">
          <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
            <option value={NEWCOMER}>Someone new</option>
            {members
              .filter((name) => !roster.includes(name))
              .map((name) => (
                <option key={name}>{name}</option>
              ))}
          </select>
        </Field>
        {chosen === NEWCOMER && (
          <div class="columns" style="--column: 10rem">
            <Field label="Name">
              <input
                required
                value={newcomer.name}
                onInput={(event) => setNewcomer({ ...newcomer, name: event.currentTarget.value })}
              />
            </Field>
            <Field label="Entering average" hint="Leave it blank if there is none.">
              <input
                type="number"
                min={0}
                max={450}
                value={newcomer.average}
                onInput={(event) => setNewcomer({ ...newcomer, average: event.currentTarget.value })}
              />
            </Field>
          </div>
        )}
        <Field label="In place of">
          <select value={substituteFor} onChange={(event) => setSubstituteFor(event.currentTarget.value)}>
            {[...roster, ...(roster.length < bylaws.lineup ? [VACANCY] : [])].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <div class="row end">
          <button type="submit" class="button primary">
            Add
          </button>
        </div>
      </form>
    </Dialog>
  );
}
