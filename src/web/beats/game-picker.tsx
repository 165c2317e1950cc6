import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Field } from "../kit/field.tsx";
import { SAMPLES } from "./samples.ts";
import { replaceWorkspace, type Workspace, workspaceStore } from "./workspace.ts";

const ALL = SAMPLES.flatMap(({ samples }) => samples);

export function GamePicker({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const shown = useMemo(() => ALL.find(({ text }) => text() === workspace.text), [workspace.text]);
  const pick = (name: string): void => {
    const text = ALL.find((sample) => sample.name === name)?.text();
    if (text === undefined) return;
    if (shown) workspaceStore.set({ text });
    else replaceWorkspace({ text }, "Your game has been replaced.");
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
