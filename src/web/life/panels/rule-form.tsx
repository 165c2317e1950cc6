import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeProblem } from "../../../core/errors.ts";
import { type Grid, namedRules } from "../../../life/index.ts";
import { Field } from "../../kit/field.tsx";
import { problemOf } from "../../kit/problems.ts";
import { changeRule } from "../actions/opening.ts";
import { ruleFiles } from "../documents.ts";
import type { Status } from "../session/protocol.ts";
import { useBoard } from "../state.ts";

const SHAPES: Readonly<Record<Grid["shape"], string>> = {
  plane: "bounded plane",
  torus: "torus",
  klein: "Klein bottle",
  "cross-surface": "cross-surface",
  sphere: "sphere",
};

function describeRule({ name, states, grid }: Status["rule"]): string {
  const known = namedRules().find(({ rule }) => rule === name.replace(/:.*/, ""));
  const space = grid
    ? `${grid.width || "endless"} × ${grid.height || "endless"} ${SHAPES[grid.shape]}`
    : "endless plane";
  return [known?.name, `${states} states`, space].filter(Boolean).join(" · ");
}

export function RuleForm({ rule }: { readonly rule: Status["rule"] }): JSX.Element {
  const board = useBoard();
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const learnt = [...new Set(ruleFiles.value.map(({ name }) => name))].sort();
  const reset = (): void => {
    setTyped(undefined);
    setError(undefined);
  };
  useLayoutEffect(reset, [rule.name]);
  const apply = (event: Event): void => {
    event.preventDefault();
    changeRule(board, typed ?? rule.name).then(reset, (cause: unknown) => setError(describeProblem(problemOf(cause))));
  };
  return (
    <form class="life-rule" onSubmit={apply}>
      <Field
        label="Rule"
        error={error}
        hint={typed === undefined ? describeRule(rule) : "Such as B36/S23, Brian's Brain or B3/S23:T100,100."}
      >
        <input
          class="mono"
          required
          list="life-rules"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed ?? rule.name}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <button type="submit" class="button">
        Apply
      </button>
      <datalist id="life-rules">
        {learnt.map((name) => (
          <option key={name} value={name} />
        ))}
        {namedRules().map(({ name, rule: spelling }) => (
          <option key={name} value={name} label={spelling} />
        ))}
      </datalist>
    </form>
  );
}
