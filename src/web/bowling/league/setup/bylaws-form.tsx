import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field } from "../../../kit/field.tsx";
import { navigate } from "../../../kit/route.ts";
import { attempt } from "../../../kit/toasts.tsx";
import { Button, submitted } from "../../button.tsx";
import { editLeague, type League } from "../document.ts";
import { draftOf } from "./draft.ts";
import { type ChangeProps, editDraft, FaultList, type Form, faultAt } from "./form.tsx";
import type { Fault } from "./misfits.ts";
import { Rosters } from "./rosters.tsx";
import { useSaving } from "./saving.tsx";
import { FURTHER_SETTINGS, MAIN_SETTINGS, PRIZE_SETTINGS, type Setting } from "./settings.ts";

export function BylawsForm({ league }: { readonly league: League }): JSX.Element {
  const { save, question } = useSaving();
  const [faults, setFaults] = useState<readonly Fault[]>([]);
  const [unplaced, setUnplaced] = useState<readonly Fault[]>([]);
  const element = useRef<HTMLFormElement>(null);
  const { season } = league;
  const [change, setChange] = useState<(props: ChangeProps) => JSX.Element>();
  const form: Form = { draft: draftOf(league), season, faults, save, ask: (dialog) => setChange(() => dialog) };

  // On a phone the field at fault is usually far from the button.
  useLayoutEffect(() => {
    const marked = [...(element.current?.querySelectorAll<HTMLElement>("[aria-invalid=true]") ?? [])];
    setUnplaced(faults.filter(({ field }) => !marked.some((input) => input.getAttribute("name") === field)));
    for (const input of marked) input.closest("details")?.setAttribute("open", "");
    marked[0]?.focus({ preventScroll: true });
    marked[0]?.scrollIntoView({ block: "center" });
  }, [faults]);

  const submit = (): Promise<void> =>
    save(form.draft, "Save the set-up", {
      onFaults: setFaults,
      onSaved: () => navigate(season ? "#/bowling/league" : "#/bowling/league/scores"),
    });
  const discard = (): void => {
    setFaults([]);
    editLeague("Discard the changes", (current) => ({ ...current, draft: undefined }));
  };
  const group = ({ title, settings }: (typeof MAIN_SETTINGS)[number]): JSX.Element => (
    <fieldset key={title}>
      <legend class="eyebrow">{title}</legend>
      <div class="bowling-settings">
        {settings.map((setting) => (
          <SettingField key={setting.path} setting={setting} form={form} />
        ))}
      </div>
    </fieldset>
  );
  return (
    <>
      <form class="stack" ref={element} onSubmit={submitted(() => attempt(submit))}>
        <div class="card stack">
          <h2>Bylaws</h2>
          {MAIN_SETTINGS.map(group)}
          <details>
            <summary>More rules</summary>
            <div class="stack bowling-further">{FURTHER_SETTINGS.map(group)}</div>
          </details>
          <details>
            <summary>Awards and money</summary>
            <div class="stack bowling-further">{PRIZE_SETTINGS.map(group)}</div>
          </details>
        </div>
        <Rosters form={form} />
        <div class="stack tight bowling-save">
          <FaultList faults={unplaced} />
          <div class="row spread">
            <button type="submit" class="button primary">
              Save the league
            </button>
            {season && league.draft && <Button onClick={discard}>Discard changes</Button>}
          </div>
        </div>
      </form>
      {season && change?.({ form, season, onClose: () => setChange(undefined) })}
      {question}
    </>
  );
}

function SettingField({ setting, form }: { readonly setting: Setting; readonly form: Form }): JSX.Element {
  const { path, label, hint, kind, choices } = setting;
  const value = form.draft.settings[path] ?? "";
  const take = (event: Event & { readonly currentTarget: { readonly value: string } }): void =>
    editDraft(
      label,
      (draft) => ({ ...draft, settings: { ...draft.settings, [path]: event.currentTarget.value } }),
      event,
    );
  return (
    <Field label={label} hint={hint} error={faultAt(form, path)}>
      {choices ? (
        <select name={path} value={value || Object.keys(choices)[0]} onChange={take}>
          {Object.entries(choices).map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      ) : kind === "date" ? (
        <input name={path} type="date" value={value} onInput={take} />
      ) : (
        <input name={path} autocomplete="off" inputMode={kind ? "text" : "decimal"} value={value} onInput={take} />
      )}
    </Field>
  );
}
