import type { JSX } from "preact";
import { RULES, type RulesName } from "../../bowling/index.ts";
import { Field } from "../kit/field.tsx";

export function RulesField({
  value,
  onChange,
}: {
  readonly value: RulesName;
  onChange(rules: RulesName): void;
}): JSX.Element {
  return (
    <Field label="Rules">
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as RulesName)}>
        {Object.values(RULES).map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </Field>
  );
}
