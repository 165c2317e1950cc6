// The small things that lie over the board.
import type { JSX } from "preact";
import { IconButton } from "../../kit/icon.tsx";
import { fitPattern, toggleFollowing, toggleLines } from "../actions/looking.ts";
import { describeScale, type Size } from "../board/camera.ts";
import { css } from "../board/colours.ts";
import { preferences } from "../documents.ts";
import { briefly, describeSides } from "../figures.ts";
import { ICONS } from "../icons.ts";
import type { Status } from "../session/protocol.ts";
import { useBoard } from "../state.ts";

/** How many pixels the controls over the board can cover, along its right side and along its bottom. */
export const COVERED: Size = { width: 60, height: 36 };

export function ViewControls(): JSX.Element {
  const board = useBoard();
  const { showsLines } = preferences.value;
  return (
    <fieldset class="life-float life-view-controls" aria-label="View">
      <IconButton name="plus" label="Zoom in" shortcut="]" onClick={() => board.view.zoom(1)} />
      <IconButton name="minus" label="Zoom out" shortcut="[" onClick={() => board.view.zoom(-1)} />
      <IconButton path={ICONS.fit} label="Fit the pattern" shortcut="F" onClick={() => fitPattern(board)} />
      <IconButton
        path={ICONS.follow}
        label="Keep fitting"
        shortcut="T"
        pressed={board.view.isFollowing.value}
        onClick={() => toggleFollowing(board)}
      />
      <IconButton path={ICONS.lines} label="Grid lines" shortcut="L" pressed={showsLines} onClick={toggleLines} />
    </fieldset>
  );
}

export function StatePicker({ names }: { readonly names: Status["rule"]["stateNames"] }): JSX.Element {
  const board = useBoard();
  const chosen = board.drawingState.value;
  return (
    <>
      <div class="life-float life-states" role="radiogroup" aria-label="State to draw">
        {board.colours.value.states.map((colour, state) => (
          <label key={state} title={names?.[state]}>
            <input
              type="radio"
              name="life-state"
              aria-label={[state, names?.[state]].filter((part) => part !== undefined).join(": ")}
              checked={state === chosen}
              style={{ background: css(colour) }}
              onChange={() => {
                board.drawingState.value = state;
              }}
            />
            {state}
          </label>
        ))}
      </div>
      {names?.[chosen] && (
        <span class="life-float life-state-name">
          {chosen}: {names[chosen]}
        </span>
      )}
    </>
  );
}

export function Whereabouts({ status }: { readonly status: Status }): JSX.Element {
  const board = useBoard();
  const hovered = board.view.hoveredCell;
  const cell = board.cursor.value ?? hovered;
  const selection = board.marquee.value ?? status.selection;
  return (
    <div class="life-float life-whereabouts">
      <Glance />
      <span data-testid="scale">Scale {describeScale(board.view.camera.value)}</span>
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
  const board = useBoard();
  const { generation = 0n, population = 0n } = board.reading.value ?? {};
  return (
    <strong class="life-glance" aria-hidden="true">
      Gen {briefly(generation, 9)} · Pop {briefly(population, 9)}
    </strong>
  );
}
