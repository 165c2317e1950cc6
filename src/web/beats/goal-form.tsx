import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Chart, RebalanceOptions } from "../../beats/index.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { Choice, Field } from "../kit/field.tsx";
import { Icon } from "../kit/icon.tsx";
import { MoveSelect, PairSelect, pairIn } from "./pair.tsx";

export interface Goal {
  readonly aim: "every" | "one" | "mix";
  readonly move: string;
  /** As typed. A move that is not here has a weight of 1. */
  readonly weights: ReadonlyMap<string, string>;
  readonly step: string;
  readonly handicaps: boolean;
  readonly locks: readonly Pair[];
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
  const target = Object.fromEntries(moves.map((name) => [name, (weights.get(name) ?? "1").trim() || "0"]));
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
                value={goal.weights.get(move) ?? "1"}
                onInput={(event) => change({ weights: new Map(goal.weights).set(move, event.currentTarget.value) })}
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
