import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Field } from "../kit/field.tsx";
import { ALL_SAMPLES, SAMPLES, sampleWith } from "./samples.ts";
import { games, type Workspace } from "./workspace.ts";

export function GamePicker({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const shown = useMemo(() => sampleWith(workspace.text), [workspace.text]);
  const pick = (name: string): void => {
    const text = ALL_SAMPLES.find((sample) => sample.name === name)?.text();
    if (text !== undefined) games.create({ text });
  };
  return (
    <Field label="Game">
      <select value={shown?.name ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
        {!shown && <option value="">Your own</option>}
        {SAMPLES.map(({ label, samples }) => (
          <optgroup key={label} label={label}>
            {samples.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </Field>
  );
}
