import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { briefly, describeSides, exactly } from "../figures.ts";
import type { Status } from "../session/protocol.ts";
import type { Sample } from "../session/samples.ts";
import { useBoard } from "../state.ts";
import { plotOf } from "./plot.ts";

/** Past this many characters, a figure is set small and on a line of its own. */
const LONG_FIGURE = 11;

export function Readout({ status: { goal, rule } }: { readonly status: Status }): JSX.Element | null {
  const board = useBoard();
  const now = board.reading.value;
  if (!now) return null;
  return (
    <section class="stack tight" aria-label="Readout">
      <dl class="figures life-figures">
        <Figure name="Generation" value={now.generation} />
        <Figure name="Population" value={now.population} />
      </dl>
      <p class="hint">
        {goal && "generation" in goal && goal.generation - now.generation > 1n
          ? `On the way to generation ${briefly(goal.generation)}…`
          : now.bounds
            ? `Bounding box ${describeSides(now.bounds)}`
            : "The board is empty."}
      </p>
      {rule.background !== "dead" && (
        <p class="hint">
          Empty space is {now.background ? "alive" : "dead"} in this generation. The cells that differ from it are shown
          and counted.
        </p>
      )}
      <PopulationPlot samples={now.samples} />
    </section>
  );
}

function Figure({ name, value }: { readonly name: string; readonly value: bigint }): JSX.Element {
  const text = exactly(value);
  return (
    <div class={text.length > LONG_FIGURE ? "life-long-figure" : undefined}>
      <dt>{name}</dt>
      <dd data-testid={name.toLowerCase()}>
        {text.split(/(?<=,)/).map((group, index) => (
          <Fragment key={index}>
            {group}
            <wbr />
          </Fragment>
        ))}
      </dd>
    </div>
  );
}

function PopulationPlot({ samples }: { readonly samples: readonly Sample[] }): JSX.Element {
  const [isLogarithmic, setLogarithmic] = useState(false);
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || first === last) return <p class="life-plot life-no-plot hint">Run to plot the population.</p>;
  const { points, lowest, highest } = plotOf(samples, isLogarithmic);
  const range = `${briefly(lowest, 7)} to ${briefly(highest, 7)}`;
  return (
    <figure class="life-plot">
      <div class="row spread hint">
        <span>{range} cells</span>
        <label class="life-log">
          <input type="checkbox" checked={isLogarithmic} onChange={() => setLogarithmic(!isLogarithmic)} /> Log axes
        </label>
      </div>
      <svg viewBox="0 -3 100 106" preserveAspectRatio="none" role="img" aria-label={`Population plot, ${range}`}>
        <polygon points={`0,103 ${points} 100,103`} />
        <polyline points={points} />
      </svg>
      <div class="row spread hint">
        <span>{briefly(first.generation, 9)}</span>
        <span>{briefly(last.generation, 9)}</span>
      </div>
    </figure>
  );
}
