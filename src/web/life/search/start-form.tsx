import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseRule, SoupSearcher, soupSymmetries, storeCensus } from "../../../life/index.ts";
import { ROOT_BYTES, rootFrom } from "../../../render/life/search/recipe.ts";
import { DocumentsButton } from "../../kit/document-list.tsx";
import { Field } from "../../kit/field.tsx";
import { problemOf } from "../../kit/problems.ts";
import { ruleFiles } from "../documents.ts";
import { form, searches } from "./documents.ts";
import { pause, run } from "./runner.ts";

type Part = keyof typeof form.value;

function start(): void {
  const { rule: text, symmetry, root } = form.value;
  const textOf = (name: string): string | undefined =>
    ruleFiles.value.findLast((file) => file.name.toLowerCase() === name.toLowerCase())?.text;
  const rule = parseRule(text.trim() || "Life", { ruleFiles: textOf });
  const chosen = root.trim() || rootFrom(crypto.getRandomValues(new Uint8Array(ROOT_BYTES)));
  const search = {
    census: storeCensus(new SoupSearcher({ root: chosen, symmetry, rule }).census(0, 0)),
    ruleSource: rule.source,
  };
  pause();
  searches.create(search);
  run();
}

export function StartForm(): JSX.Element {
  const [fault, setFault] = useState<{ readonly part: Part; readonly message: string }>();
  const bound = (part: Part): { value: string; onInput(event: Event): void } => ({
    value: form.value[part],
    onInput(event): void {
      form.value = { ...form.value, [part]: (event.currentTarget as HTMLInputElement).value };
      setFault(undefined);
    },
  });
  const errorOf = (part: Part): string | undefined => (fault?.part === part ? fault.message : undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      start();
    } catch (error) {
      const { code, message } = problemOf(error);
      setFault({ part: code === "bad-argument" ? "root" : "rule", message });
    }
  };
  return (
    <form class="card life-search-form" aria-label="A new search" onSubmit={submit}>
      <Field label="Rule" error={errorOf("rule")}>
        <input type="text" spellcheck={false} autocapitalize="off" {...bound("rule")} />
      </Field>
      <Field label="Symmetry">
        <select {...bound("symmetry")}>
          {soupSymmetries().map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <Field label="Root" error={errorOf("root")}>
        <input type="text" spellcheck={false} autocapitalize="off" placeholder="Random" {...bound("root")} />
      </Field>
      <div class="row">
        <button type="submit" class={searches.value ? "button" : "button primary"}>
          Start a new search
        </button>
        <DocumentsButton documents={searches} title="Your searches" />
      </div>
    </form>
  );
}
