// The small things that lie over the board.
import type { JSX } from "preact";
import { IconButton } from "../../kit/icon.tsx";
import { useObserved } from "../../kit/observable.ts";
import { useStore } from "../../kit/store.ts";
import { fitView, hoveredCell, toggleFollowing, toggleLines, zoom } from "../actions/looking.ts";
import { describeScale } from "../board/camera.ts";
import { type BoardColours, css } from "../board/colours.ts";
import { marquee } from "../board/tools.ts";
import { briefly, describeSides } from "../figures.ts";
import { ICONS } from "../icons.ts";
import type { Status } from "../session/protocol.ts";
import { camera, cursor, drawingState, isFollowing, pointer, preferences, reading } from "../state.ts";

export function ViewControls(): JSX.Element {
  const { showsLines } = useStore(preferences);
  return (
    <fieldset class="life-float life-view-controls" aria-label="View">
      <IconButton name="plus" label="Zoom in" shortcut="]" onClick={() => zoom(1)} />
      <IconButton name="minus" label="Zoom out" shortcut="[" onClick={() => zoom(-1)} />
      <IconButton path={ICONS.fit} label="Fit the pattern" shortcut="F" onClick={fitView} />
      <IconButton
        path={ICONS.follow}
        label="Keep fitting"
        shortcut="T"
        pressed={useObserved(isFollowing)}
        onClick={toggleFollowing}
      />
      <IconButton path={ICONS.lines} label="Grid lines" shortcut="L" pressed={showsLines} onClick={toggleLines} />
    </fieldset>
  );
}

export function StatePicker({ colours }: { readonly colours: BoardColours }): JSX.Element {
  const chosen = useObserved(drawingState);
  return (
    <div class="life-float life-states" role="radiogroup" aria-label="State to draw">
      {colours.states.map((colour, state) => (
        <label key={state}>
          <input
            type="radio"
            name="life-state"
            checked={state === chosen}
            style={{ background: css(colour) }}
            onChange={() => {
              drawingState.value = state;
            }}
          />
          {state}
        </label>
      ))}
    </div>
  );
}

export function Whereabouts({ status }: { readonly status: Status }): JSX.Element {
  const hovered = useObserved(pointer) && hoveredCell();
  const cell = useObserved(cursor) ?? hovered;
  const selection = useObserved(marquee) ?? status.selection;
  return (
    <div class="life-float life-whereabouts">
      <Glance />
      <span data-testid="scale">Scale {describeScale(useObserved(camera))}</span>
      {cell && (
        <span data-testid="cell">
          x {briefly(cell.x)} y {briefly(cell.y)}
        </span>
      )}
      {selection && <span>Selection {describeSides(selection)}</span>}
    </div>
  );
}

/** On a phone the full readout is below the fold. */
function Glance(): JSX.Element {
  const { generation = 0n, population = 0n } = useObserved(reading) ?? {};
  return (
    <strong class="life-glance" aria-hidden="true">
      Gen {briefly(generation, 9)} · Pop {briefly(population, 9)}
    </strong>
  );
}
