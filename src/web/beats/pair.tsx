import type { JSX } from "preact";
import type { Chart } from "../../beats/index.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { Field } from "../kit/field.tsx";
import { Rendered, Scroller } from "../kit/page.tsx";

/** Whether the chart's cells come in pairs that can be changed. */
export function hasPairs({ columnMoves, scale, simulation, moves }: Chart): boolean {
  return !columnMoves && scale !== "multiplier" && !simulation && moves.length > 1;
}

/** The pair if the chart still has it, and otherwise its first two moves. */
export function pairIn({ moves }: Chart, pair: Pair | undefined): Pair {
  return pair?.every((move) => moves.includes(move)) ? pair : [moves[0] ?? "", moves[1] ?? ""];
}

interface MoveSelectProps {
  readonly label: string;
  readonly moves: readonly string[];
  readonly value: string;
  onChange(move: string): void;
}

export function MoveSelect({ label, moves, value, onChange }: MoveSelectProps): JSX.Element {
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {moves.map((move) => (
          <option key={move} value={move}>
            {move}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface PairSelectProps {
  readonly moves: readonly string[];
  readonly pair: Pair;
  onChange(pair: Pair): void;
}

export function PairSelect({ moves, pair: [first, second], onChange }: PairSelectProps): JSX.Element {
  const others = moves.filter((move) => move !== first);
  return (
    <>
      <MoveSelect
        label="Move"
        moves={moves}
        value={first}
        onChange={(move) => onChange([move, move === second ? first : second])}
      />
      <MoveSelect label="Against" moves={others} value={second} onChange={(move) => onChange([first, move])} />
    </>
  );
}

interface PictureProps {
  readonly chart: Chart;
  readonly svg: string;
  readonly onPick?: ((pair: Pair) => void) | undefined;
}

/** A picture whose cells can be clicked. `PairSelect` does the same from the keyboard. */
export function Picture({ chart, svg, onPick }: PictureProps): JSX.Element {
  const pick = ({ target }: MouseEvent): void => {
    const cell = (target as Element).closest<SVGElement>("[data-row]")?.dataset;
    const [first, second] = [cell?.row, cell?.column].map((index) => chart.moves[Number(index)]);
    if (first !== undefined && second !== undefined) onPick?.([first, second]);
  };
  const size = chart.moves.length;
  const classes = ["beats-frame", onPick && "pickable", size > 9 && "large", size > 30 && "huge"];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the pair's two lists give the same choice to the keyboard
    // biome-ignore lint/a11y/noStaticElementInteractions: as above
    <div class={classes.filter(Boolean).join(" ")} onClick={pick}>
      <Scroller label="Picture of the game">
        <Rendered markup={svg} />
      </Scroller>
    </div>
  );
}
