import type { JSX } from "preact";
import * as v from "valibot";
import type { Chart } from "../../beats/index.ts";
import { drawLineups } from "../../render/beats/interval-plots.ts";
import { drawLineup } from "../../render/beats/lineup-picture.ts";
import { bestLineupHeadline, describeChoices, LINEUPS_SHOWN, lineupHeadline } from "../../render/beats/records.ts";
import { Choice, Field } from "../kit/field.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { Headline, Plot, useAnswer, Working } from "./answer.tsx";
import type { StudyState } from "./engine.ts";
import { keptWithGame } from "./workspace.ts";

const SCHEMA = v.object({
  format: v.picklist(["conquest", "last-hero"]),
  bans: v.number(),
  /** Whether `ours` is a pool to choose the best line-up from. */
  choose: v.boolean(),
  ours: v.array(v.string()),
  opponents: v.array(v.array(v.string())),
});

export type SeriesQuestion = Readonly<v.InferOutput<typeof SCHEMA>>;

const kept = keptWithGame<SeriesQuestion>("lineup", SCHEMA);

const FORMATS = [
  { value: "conquest", label: "Conquest" },
  { value: "last-hero", label: "Last Hero Standing" },
] as const;

export function LineupPage({ study, problem }: StudyState): JSX.Element {
  // A chart that cannot be analysed as a whole may still know every pair that a series needs.
  if (problem && !study?.problem) return <ProblemList problems={[problem]} />;
  return study ? <Series chart={study.chart} /> : <Working progress={0} />;
}

/** What was asked of the open game, less any decks that the chart has lost since. */
function questionFor({ moves, columnMoves = moves }: Chart): SeriesQuestion {
  const usual = {
    format: "conquest",
    bans: 0,
    choose: false,
    ours: moves.slice(0, 3),
    opponents: [columnMoves.slice(-3)],
  } as const;
  const question = kept.value ?? usual;
  return {
    ...question,
    ours: question.ours.filter((deck) => moves.includes(deck)),
    opponents: question.opponents.map((decks) => decks.filter((deck) => columnMoves.includes(deck))),
  };
}

function Series({ chart }: { readonly chart: Chart }): JSX.Element {
  const question = questionFor(chart);
  const { format, bans, choose, ours, opponents } = question;
  const change = (part: Partial<SeriesQuestion>): void => {
    kept.value = { ...question, ...part };
  };
  const isComplete = ours.length > 0 && (opponents[0]?.length ?? 0) > 0;
  const asked = useAnswer(chart, question, (engine) =>
    isComplete ? engine.call("lineup", chart, question) : undefined,
  );
  const { series, ranked, bans: bansMade = 0 } = asked.answer ?? {};
  const lines = series
    ? [lineupHeadline(series), describeChoices(series, bansMade).join(" ")]
    : [ranked ? bestLineupHeadline(ranked) : "Tick the decks of both sides."];
  return (
    <>
      <Headline asked={asked}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Headline>
      <div class="beats-columns">
        <section class="card stack" aria-label="The series">
          <div class="row fields">
            <Choice label="Format" value={format} options={FORMATS} onChange={(chosen) => change({ format: chosen })} />
            <Field label="Bans each">
              <select value={bans} onChange={(event) => change({ bans: Number(event.currentTarget.value) })}>
                {[0, 1, 2, 3].map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
            </Field>
          </div>
          <Decks
            label={choose ? "Our pool" : "Our decks"}
            all={chart.moves}
            ticked={ours}
            onChange={(decks) => change({ ours: decks })}
          />
          <label class="check">
            <input
              type="checkbox"
              checked={choose}
              onChange={(event) => change({ choose: event.currentTarget.checked })}
            />
            Choose our best line-up from these
          </label>
          {opponents.slice(0, choose ? undefined : 1).map((decks, place) => (
            <Decks
              key={place}
              label={place === 0 ? "Their decks" : `Opponent ${place + 1}`}
              all={chart.columnMoves ?? chart.moves}
              ticked={decks}
              onChange={(next) => change({ opponents: opponents.with(place, next) })}
            />
          ))}
          {choose && opponents.every(({ length }) => length > 0) && (
            <button type="button" class="button" onClick={() => change({ opponents: [...opponents, []] })}>
              Add an opponent
            </button>
          )}
          <ProblemList problems={series?.warnings ?? []} kind="warning" />
        </section>
        {asked.answer && (
          <section class="card" aria-label="Picture">
            <Plot
              svg={series ? drawLineup(series, bansMade) : drawLineups(ranked?.slice(0, LINEUPS_SHOWN) ?? [])}
              name="line-up"
            />
          </section>
        )}
      </div>
    </>
  );
}

interface DecksProps {
  readonly label: string;
  readonly all: readonly string[];
  readonly ticked: readonly string[];
  onChange(decks: string[]): void;
}

function Decks({ label, all, ticked, onChange }: DecksProps): JSX.Element {
  const toggle = (deck: string): void => onChange(all.filter((other) => ticked.includes(other) !== (other === deck)));
  return (
    <fieldset class="beats-decks">
      <legend>{label}</legend>
      {all.map((deck) => (
        <label key={deck} class="check">
          <input type="checkbox" checked={ticked.includes(deck)} onChange={() => toggle(deck)} />
          {deck}
        </label>
      ))}
    </fieldset>
  );
}
