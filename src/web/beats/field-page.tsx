import type { JSX } from "preact";
import * as v from "valibot";
import { drawField } from "../../render/beats/interval-plots.ts";
import { fieldTable } from "../../render/beats/record-tables.ts";
import { Field } from "../kit/field.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { Figures, Headline, Plot, useAnswer } from "./answer.tsx";
import { RecordFields } from "./record-fields.tsx";
import { keptWithGame, type Workspace } from "./workspace.ts";

/** As typed, by move. */
const keptWeights = keptWithGame("field", v.array(v.tuple([v.string(), v.string()])));
const MOST_WEIGHTS = 120;

export function FieldPage({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const weights = new Map(keptWeights.value);
  const names = useAnswer(workspace, null, (engine) => engine.call("commonestMoves", workspace)).answer;
  const typed = [...weights].filter(([name, weight]) => weight.trim() !== "" && (names?.includes(name) ?? true));
  const field = typed.length > 0 ? Object.fromEntries(typed) : undefined;
  const asked = useAnswer(workspace, field ?? null, (engine) => engine.call("field", workspace, field));
  const result = asked.answer;
  return (
    <>
      <Headline asked={asked}>
        <p>{result?.verdict}</p>
      </Headline>
      <div class="beats-columns">
        <section class="card stack" aria-label="The field">
          <h2>Who will you meet?</h2>
          <p class="hint">
            Give a weight for each opponent that you expect. With none, the field is how often each was played, or else
            even.
          </p>
          <div class="beats-weights">
            {names
              ?.filter((name, place) => place < MOST_WEIGHTS || weights.has(name))
              .map((name) => (
                <Field key={name} label={name}>
                  <input
                    inputMode="decimal"
                    placeholder={field ? "0" : ""}
                    value={weights.get(name) ?? ""}
                    onInput={(event) => {
                      keptWeights.value = [...weights.set(name, event.currentTarget.value)];
                    }}
                  />
                </Field>
              ))}
          </div>
          <RecordFields workspace={workspace} />
          <ProblemList problems={result?.warnings ?? []} kind="warning" />
        </section>
        {result && (
          <section class="card stack" aria-label="Against the field">
            <Plot svg={drawField(result)} name="field" />
            <Figures table={fieldTable(result)} label="Moves, best first" />
          </section>
        )}
      </div>
    </>
  );
}
