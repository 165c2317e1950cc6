import type { JSX } from "preact";
import type { GameTypes } from "../../arcade/rules.ts";
import { formatPlayTime } from "../../render/arcade/pacer.ts";
import { IconButton } from "../kit/icon.tsx";
import type { CabinetProps } from "./monitor.tsx";

const SPEEDS = [1, 2, 4, 16, 0.25];

/** A replay's controls. */
export function Transport<T extends GameTypes>({
  cabinet,
  length,
}: CabinetProps<T> & { readonly length: number }): JSX.Element {
  const { frame = 0, over = false } = cabinet.status.value ?? {};
  const { framesPerSecond } = cabinet.machine.engine.SCREEN;
  const isPaused = cabinet.paused.value;
  const speed = cabinet.speed.value;
  const nextSpeed = (): void => {
    cabinet.speed.value = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
  };
  return (
    <div class="arcade-transport">
      <label class="row arcade-timeline">
        <span class="visually-hidden">Frame</span>
        <input
          type="range"
          class="grow"
          max={length}
          value={frame}
          aria-valuetext={`Frame ${frame} of ${length}`}
          onPointerDown={() => cabinet.pause()}
          onInput={(event) => cabinet.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="mono" aria-hidden="true">
          {formatPlayTime(frame, framesPerSecond)} / {formatPlayTime(length, framesPerSecond)}
        </span>
      </label>
      <div class="row">
        <IconButton
          name={isPaused ? "play" : "pause"}
          label={isPaused ? "Resume" : "Pause"}
          shortcut="Space"
          class=""
          onClick={() => cabinet.togglePause()}
        />
        <button type="button" class="button arcade-speed" aria-label={`Speed ${speed}×`} onClick={nextSpeed}>
          {speed === 0.25 ? "¼" : speed}×
        </button>
        <button type="button" class="button primary" disabled={over} onClick={() => cabinet.takeOver()}>
          Take over
        </button>
        <IconButton name="close" label="Close the replay" onClick={() => cabinet.stop()} />
      </div>
    </div>
  );
}
