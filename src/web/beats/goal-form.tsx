import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Chart, RebalanceOptions } from "../../beats/index.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { Choice, Field } from "../kit/field.tsx";
import { Icon } from "../kit/icon.tsx";
import { MoveSelect, PairSelect, pairIn } from "./pair.tsx";
import { keptWithGame } from "./workspace.ts";

const SCHEMA = v.object({
  aim: v.picklist(["every", "one", "mix"]),
  move: v.string(),
  /** As typed, by move. A move that is not here has a weight of 1. */
  weights: v.array(v.tuple([v.string(), v.string()])),
  step: v.string(),
  handicaps: v.boolean(),
  locks: v.array(v.pipe(v.tuple([v.string(), v.string()]), v.readonly())),
});

export type Goal = Readonly<v.InferOutput<typeof SCHEMA>>;

export const keptGoal = keptWithGame<Goal>("goal", SCHEMA);

/** The goal that was set for the open game, less any moves that the chart has lost since. */
export function goalFor({ moves }: Chart, usual: Goal): Goal {
  const goal = keptGoal.value ?? usual;
  const locks = goal.locks.filter((pair) => pair.every((move) => moves.includes(move)));
  return { ...goal, move: moves.includes(goal.move) ? goal.move : usual.move, locks };
}

function weightOf({ weights }: Pick<Goal, "weights">, move: string): string {
  return weights.find(([name]) => name === move)?.[1] ?? "1";
}

const AIMS = [
  { value: "every", label: "Every move" },
  { value: "one", label: "One move" },
  { value: "mix", label: "A target mix" },
] as const;

const EXPLANATIONS = {
  every: "Makes every move worth playing.",
  one: "Makes one move worth playing. Others may drop out.",
  mix: "Makes best play use the moves in these proportions.",
};

export function optionsOf({ aim, move, weights, step, handicaps, locks }: Goal, { moves }: Chart): RebalanceOptions {
  const target = Object.fromEntries(moves.map((name) => [name, weightOf({ weights }, name).trim() || "0"]));
  return {
    ...(aim === "one" && { move }),
    ...(aim === "mix" && { target }),
    step: step.trim() || undefined,
    handicaps,
    locks,
  };
}

export function toggleLock(goal: Goal, pair: Pair): Goal {
  const others = goal.locks.filter((lock) => !lock.every((move) => pair.includes(move)));
  return { ...goal, locks: others.length < goal.locks.length ? others : [...others, pair] };
}

interface GoalProps {
  readonly chart: Chart;
  readonly goal: Goal;
  onChange(goal: Goal): void;
}

export function GoalFields({ chart, goal, onChange }: GoalProps): JSX.Element {
  const change = (part: Partial<Goal>): void => onChange({ ...goal, ...part });
  return (
    <>
      <div class="stack tight">
        <Choice label="Goal" value={goal.aim} options={AIMS} onChange={(aim) => change({ aim })} />
        <p class="hint">{EXPLANATIONS[goal.aim]}</p>
      </div>
      {goal.aim === "one" && (
        <MoveSelect label="Move to help" moves={chart.moves} value={goal.move} onChange={(move) => change({ move })} />
      )}
      {goal.aim === "mix" && (
        <div class="beats-weights">
          {chart.moves.map((move) => (
            <Field key={move} label={move}>
              <input
                inputMode="decimal"
                value={weightOf(goal, move)}
                onInput={(event) =>
                  change({ weights: [...new Map(goal.weights).set(move, event.currentTarget.value)] })
                }
              />
            </Field>
          ))}
        </div>
      )}
      <Field label="Step" hint="Cells change by multiples of this. Leave it empty for any amount.">
        <input inputMode="decimal" value={goal.step} onInput={(event) => change({ step: event.currentTarget.value })} />
      </Field>
      {chart.scale !== "signed" && (
        <label class="check">
          <input
            type="checkbox"
            checked={goal.handicaps}
            onChange={(event) => change({ handicaps: event.currentTarget.checked })}
          />
          Handicap whole moves, not single pairs
        </label>
      )}
      <Locks chart={chart} goal={goal} onChange={onChange} />
    </>
  );
}

function Locks({ chart, goal, onChange }: GoalProps): JSX.Element {
  const [picked, setPicked] = useState<Pair>();
  const pair = pairIn(chart, picked);
  const locked = toggleLock(goal, pair);
  return (
    <div class="stack tight">
      <h3>Locked pairs</h3>
      <div class="row fields beats-pair">
        <PairSelect moves={chart.moves} pair={pair} onChange={setPicked} />
        <button type="button" class="button" onClick={() => onChange(locked)}>
          {locked.locks.length > goal.locks.length ? "Lock" : "Unlock"}
        </button>
      </div>
      <div class="row tight">
        {goal.locks.map((lock) => (
          <button
            key={lock.join("\n")}
            type="button"
            class="button small"
            aria-label={`Unlock ${lock.join(" against ")}`}
            onClick={() => onChange(toggleLock(goal, lock))}
          >
            {lock.join(" – ")}
            <Icon name="close" />
          </button>
        ))}
      </div>
    </div>
  );
}
