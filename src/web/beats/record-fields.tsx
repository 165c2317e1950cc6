import type { JSX } from "preact";
import { Field } from "../kit/field.tsx";
import { typingSpell } from "../kit/typing.ts";
import { changeWorkspace, type Workspace } from "./workspace.ts";

const FIELDS = [
  { name: "minGames", label: "Least games", placeholder: "any", title: "Leave out moves that have fewer games" },
  { name: "prior", label: "Prior", placeholder: "none", title: "Add this many wins and losses to each pair" },
] as const;

/** The settings for results that come with their sample sizes. */
export function RecordFields({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  return (
    <div class="row fields">
      {FIELDS.map(({ name, label, ...hints }) => (
        <Field key={name} label={label}>
          <input
            {...hints}
            size={7}
            inputMode="decimal"
            value={workspace[name] ?? ""}
            onInput={(event) =>
              changeWorkspace(`Change “${label}”`, { [name]: event.currentTarget.value }, typingSpell(event))
            }
          />
        </Field>
      ))}
    </div>
  );
}
