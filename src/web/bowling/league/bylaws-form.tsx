import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Bylaws, leagueRows, type Problem, writeBylaws } from "../../../bowling/index.ts";
import { Confirm } from "../../kit/dialog.tsx";
import { Field } from "../../kit/field.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { problemOf } from "../../kit/problems.ts";
import { navigate } from "../../kit/route.ts";
import { Button, submitted } from "../button.tsx";
import { bylawsOf, type Draft, draftOf, NEW_LEAGUE, renamed } from "./draft.ts";
import { Rosters } from "./rosters.tsx";
import { FURTHER_SETTINGS, MAIN_SETTINGS, type Setting } from "./settings.ts";
import { leagueStore, rowsOf, saveBylaws, scoresOf } from "./store.ts";

const MOST_PROBLEMS_SHOWN = 3;

export function BylawsForm({ bylaws }: { readonly bylaws?: Bylaws }): JSX.Element {
  const [draft, setDraft] = useState(bylaws ? draftOf(bylaws) : NEW_LEAGUE);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [isDeleting, setDeleting] = useState(false);
  const save = (): Promise<void> =>
    saveDraft(draft, bylaws).then(setProblems, (error) => setProblems([{ ...problemOf(error), line: undefined }]));
  const group = ({ title, settings }: (typeof MAIN_SETTINGS)[number]): JSX.Element => (
    <fieldset key={title}>
      <legend class="eyebrow">{title}</legend>
      <div class="bowling-settings">
        {settings.map((setting) => (
          <SettingField
            key={setting.path}
            setting={setting}
            value={draft.settings[setting.path] ?? ""}
            onChange={(value) => setDraft({ ...draft, settings: { ...draft.settings, [setting.path]: value } })}
          />
        ))}
      </div>
    </fieldset>
  );
  return (
    <form class="stack" onSubmit={submitted(save)}>
      <div class="card stack">
        <h2>Bylaws</h2>
        {MAIN_SETTINGS.map(group)}
        <details>
          <summary>More rules</summary>
          <div class="stack bowling-further">{FURTHER_SETTINGS.map(group)}</div>
        </details>
      </div>
      <Rosters draft={draft} onChange={setDraft} />
      <ProblemList problems={problems} title="The league is not saved yet" />
      <div class="row spread">
        <button type="submit" class="button primary large">
          Save the league
        </button>
        {bylaws && (
          <Button look="danger" onClick={() => setDeleting(true)}>
            Delete the league
          </Button>
        )}
      </div>
      {isDeleting && (
        <Confirm
          title="Delete the league?"
          action="Delete"
          onConfirm={() => leagueStore.set(null)}
          onClose={() => setDeleting(false)}
        >
          Its bylaws and all of its scores will be removed from this browser. Download them first if you may want them
          again.
        </Confirm>
      )}
    </form>
  );
}

/** Bylaws that would leave scores with nowhere to go are not saved. */
async function saveDraft(draft: Draft, before: Bylaws | undefined): Promise<Problem[]> {
  const bylaws = await bylawsOf(draft, before);
  const rows = leagueStore.value ? rowsOf(leagueStore.value) : [];
  const { problems } = leagueRows(bylaws, scoresOf(rows.map((row) => renamed(row, draft))));
  const messages = [...new Set(problems.map(({ message }) => message))].slice(0, MOST_PROBLEMS_SHOWN);
  if (messages.length > 0)
    return messages.map((message) => ({
      code: "scores-would-be-lost",
      message: `Scores that are already entered would no longer fit. ${message}`,
    }));
  saveBylaws(await writeBylaws(bylaws), (row) => renamed(row, draft));
  navigate(before ? "#/bowling/league" : "#/bowling/league/scores");
  return [];
}

function SettingField({
  setting: { label, hint, kind, choices },
  value,
  onChange,
}: {
  readonly setting: Setting;
  readonly value: string;
  onChange(value: string): void;
}): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {choices ? (
        <select value={value || Object.keys(choices)[0]} onChange={(event) => onChange(event.currentTarget.value)}>
          {Object.entries(choices).map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      ) : kind === "date" ? (
        <input type="date" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
      ) : (
        <input
          inputMode={kind ? "text" : "decimal"}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
