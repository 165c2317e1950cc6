import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type ChartRole, SCALES } from "../../beats/index.ts";
import { SCALE_NAMES } from "../../render/beats/figures.ts";
import { CHART_WORDS } from "../../render/plans/charts.ts";
import { Field } from "../kit/field.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { type Corrections, PlanTable } from "../kit/plan-table.tsx";
import { typingSpell } from "../kit/typing.ts";
import type { StudyState } from "./engine.ts";
import { GamePicker } from "./game-picker.tsx";
import { RecordFields } from "./record-fields.tsx";
import { sampleWith } from "./samples.ts";
import { changeWorkspace, games, type Workspace } from "./workspace.ts";

type Props = StudyState & { readonly workspace: Workspace };

export function Editor(props: Props): JSX.Element {
  const { workspace, study, problem } = props;
  const lines = workspace.text.split("\n", 14).length;
  const warnings = study && (!problem || study.problem) ? study.warnings : [];
  return (
    <section class="card stack beats-editor" aria-label="The game">
      <GamePicker workspace={workspace} />
      <Field label="Rules or chart" hint="Type rules such as “paper covers rock”, or paste a chart from a spreadsheet.">
        <textarea
          class="mono"
          rows={Math.max(7, lines)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={workspace.text}
          onInput={(event) => changeWorkspace("Edit the text", { text: event.currentTarget.value }, typingSpell(event))}
          onPaste={pasteAsNewGame}
        />
      </Field>
      <ProblemList problems={warnings} kind="warning" />
      <HowRead {...props} />
      <Settings {...props} />
    </section>
  );
}

/** A paste in place of the whole text is another game, to which none of this one's settings belong. */
function pasteAsNewGame(event: ClipboardEvent & { readonly currentTarget: HTMLTextAreaElement }): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
  if (!text || selectionEnd - selectionStart < value.length) return;
  event.preventDefault();
  if (value === "") games.edit("Paste", () => ({ text }));
  else games.create({ text });
}

function HowRead({ workspace, reading }: Props): JSX.Element | null {
  const isSample = useMemo(() => sampleWith(workspace.text) !== undefined, [workspace.text]);
  if (!reading?.summary && !reading?.plan.tables[0]?.sample) return null;
  const correct = ({ columns, take, skip }: Corrections<ChartRole>): void =>
    changeWorkspace("Correct the reading", { columns, take, skip });
  return (
    <details class="beats-reading" open={!isSample}>
      <summary>How it is read</summary>
      <div class="stack tight">
        {reading.summary && <p class="hint">{reading.summary}</p>}
        <PlanTable plan={reading.plan} words={CHART_WORDS} corrections={workspace} onChange={correct} />
      </div>
    </details>
  );
}

function Settings({ workspace, study, problem }: Props): JSX.Element {
  const isChart = !study?.fromRules || problem !== undefined;
  const assumed = study && !problem && !workspace.scale ? `Assumed: ${SCALE_NAMES[study.chart.scale]}` : "Work it out";
  const hasUnknown = workspace.assumeEven || study?.chart.cells.some((row) => row.includes(null));
  const hasGames = Boolean(study?.chart.games || workspace.uncertainty || workspace.minGames || workspace.prior);
  return (
    <>
      <div class="row fields beats-settings">
        {isChart && (
          <Field label="Cells are">
            <select
              value={workspace.scale ?? ""}
              onChange={(event) =>
                changeWorkspace("Change how it is read", {
                  scale: SCALES.find((scale) => scale === event.currentTarget.value),
                })
              }
            >
              <option value="">{assumed}</option>
              {SCALES.map((scale) => (
                <option key={scale} value={scale}>
                  {SCALE_NAMES[scale]}
                </option>
              ))}
            </select>
          </Field>
        )}
        <Field label="Tolerance">
          <input
            size={7}
            placeholder="e.g. 1%"
            title="How far below even a viable move may score"
            value={workspace.tolerance ?? ""}
            onInput={(event) =>
              changeWorkspace("Change the tolerance", { tolerance: event.currentTarget.value }, typingSpell(event))
            }
          />
        </Field>
      </div>
      {isChart && <Tick name="roles" workspace={workspace} label="Separate roles: rows attack, columns defend" />}
      {hasUnknown && <Tick name="assumeEven" workspace={workspace} label="Unknown pairs are even" />}
      {hasGames && <Tick name="uncertainty" workspace={workspace} label="Show the doubt from the sample sizes" />}
      {(hasGames || problem?.code === "limit-exceeded") && <RecordFields workspace={workspace} />}
    </>
  );
}

interface TickProps {
  readonly name: "roles" | "assumeEven" | "uncertainty";
  readonly label: string;
  readonly workspace: Workspace;
}

function Tick({ name, label, workspace }: TickProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={workspace[name] ?? false}
        onChange={(event) => changeWorkspace("Change how it is read", { [name]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
}
