import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Chart, editChart, parseRelation } from "../../beats/index.ts";
import { formatNumber } from "../../render/beats/figures.ts";
import { canDrawGraph } from "../../render/beats/graph.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { bestPicture, drawPicture, type Picture as Kind } from "../../render/beats/picture.ts";
import { Choice, Field } from "../kit/field.tsx";
import { download } from "../kit/files.tsx";
import { IconButton } from "../kit/icon.tsx";
import { attempt } from "../kit/toasts.tsx";
import { optionsIn } from "./options.ts";
import { hasPairs, PairSelect, Picture, pairIn } from "./pair.tsx";
import type { Study } from "./worker.ts";
import { changePairs, games } from "./workspace.ts";

const KINDS = [
  { value: "heat-map", label: "Heat map" },
  { value: "graph", label: "Graph" },
] as const;

const NUDGES = { 1: 0.05, 10: 0.5, 100: 1, wins: 1, signed: 1, multiplier: 1 };

/** `readable` is false while the text has a fault, which an edit made here would write over. */
export function PictureCard({ study, readable }: { readonly study: Study; readonly readable: boolean }): JSX.Element {
  const { chart, analysis, fromRules } = study;
  const [chosen, setChosen] = useState<Kind>();
  const [picked, setPicked] = useState<Pair>();
  const kind = canDrawGraph(chart) ? (chosen ?? bestPicture(chart, fromRules)) : "heat-map";
  const editable = readable && !fromRules && hasPairs(chart);
  const pair = pairIn(chart, picked);
  const svg = useMemo(
    () => drawPicture(kind, chart, analysis, editable && picked ? [pair] : []),
    [kind, study, editable, picked],
  );
  return (
    <section class={readable ? "card stack" : "card stack beats-stale"} aria-label="Picture">
      <div class="row spread">
        {canDrawGraph(chart) ? (
          <Choice<Kind> label="Picture" value={kind} options={KINDS} onChange={setChosen} />
        ) : (
          <h3>Heat map</h3>
        )}
        <IconButton
          name="download"
          label="Save as SVG"
          onClick={() => download("beats.svg", drawPicture(kind, chart, analysis))}
        />
      </div>
      {!readable && <p class="hint">This is the game as it could last be read.</p>}
      <Picture chart={chart} svg={svg} onPick={editable ? setPicked : undefined} />
      {editable && (
        <div class="row fields beats-pair">
          <PairSelect moves={chart.moves} pair={pair} onChange={setPicked} />
          <CellInput key={pair.join("\n")} chart={chart} pair={pair} />
        </div>
      )}
    </section>
  );
}

function CellInput({ chart, pair }: { readonly chart: Chart; readonly pair: Pair }): JSX.Element {
  const [draft, setDraft] = useState<{ readonly text: string; readonly of: Chart; readonly saved: boolean }>();
  const [row = 0, column = 0] = pair.map((move) => chart.moves.indexOf(move));
  const cell = chart.cells[row]?.[column] ?? null;
  const shown = cell === null ? "" : formatNumber(cell, 7);
  const text = draft && (draft.of === chart || !draft.saved) ? draft.text : shown;

  const save = (value: number): void => {
    setDraft(undefined);
    if (Number.isNaN(value)) return;
    void attempt(() => {
      // The text may have changed since `chart` was read from it.
      const latest = parseRelation(games.value.text, optionsIn(games.value)).chart;
      if (!latest) return;
      changePairs(`Change ${pair.join(" against ")}`, editChart(latest, ...pair, value), [pair]);
      setDraft({ text: String(value), of: chart, saved: true });
    });
  };
  const nudge = (sign: number): void => save(Number((Number(text) + sign * NUDGES[chart.scale]).toPrecision(10)));
  return (
    <div class="row fields tight">
      <IconButton name="minus" label="Lower the result" class="" onClick={() => nudge(-1)} />
      <Field label="Result">
        <input
          type="number"
          step="any"
          value={text}
          onInput={(event) => setDraft({ text: event.currentTarget.value, of: chart, saved: false })}
          onChange={(event) => save(event.currentTarget.valueAsNumber)}
        />
      </Field>
      <IconButton name="plus" label="Raise the result" class="" onClick={() => nudge(1)} />
    </div>
  );
}
