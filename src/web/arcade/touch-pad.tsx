import type { ComponentChildren, JSX } from "preact";
import type { ButtonName } from "../../arcade/engine.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { Icon } from "../kit/icon.tsx";
import type { CabinetProps } from "./monitor.tsx";

/** Buttons for two thumbs. */
export function TouchPad<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element | null {
  if (cabinet.show.value.kind === "watch") return null;
  return (
    <>
      <div class="arcade-steer">
        <PadButton cabinet={cabinet} name="left" label="Left">
          <Icon name="back" />
        </PadButton>
        <PadButton cabinet={cabinet} name="right" label="Right">
          <Icon name="forward" />
        </PadButton>
      </div>
      <div class="arcade-trigger">
        {cabinet.machine.controls.map(({ name, label }) => (
          <PadButton key={name} cabinet={cabinet} name={name} label={label}>
            {label}
          </PadButton>
        ))}
      </div>
    </>
  );
}

interface PadButtonProps<T extends GameTypes> extends CabinetProps<T> {
  readonly name: ButtonName;
  readonly label: string;
  readonly children: ComponentChildren;
}

function PadButton<T extends GameTypes>({ cabinet, name, label, children }: PadButtonProps<T>): JSX.Element {
  const hold = (event: PointerEvent, isDown: boolean): void => {
    cabinet.buttons.set(name, `pointer ${event.pointerId}`, isDown && cabinet.isLive);
  };
  const press = (event: PointerEvent): void => {
    // The browser sends a touch only to the button where it began. Releasing that capture lets a thumb slide to the next.
    (event.target as Element).releasePointerCapture(event.pointerId);
    if (name === "fire" && cabinet.show.value.kind === "attract") cabinet.start(1);
    else if (cabinet.paused.value) cabinet.togglePause();
    hold(event, true);
  };
  return (
    <button
      type="button"
      class="arcade-pad-button"
      data-button={name}
      aria-label={label}
      tabIndex={-1}
      onPointerDown={press}
      onPointerEnter={(event) => hold(event, event.buttons !== 0)}
      onPointerUp={(event) => hold(event, false)}
      onPointerLeave={(event) => hold(event, false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
