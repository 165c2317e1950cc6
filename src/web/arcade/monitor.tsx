import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameTypes } from "../../arcade/rules.ts";
import type { Cabinet } from "./cabinet.ts";
import { powerOn } from "./power.ts";

export interface CabinetProps<T extends GameTypes> {
  readonly cabinet: Cabinet<T>;
}

/** The screen, and the sign that hangs over it in a pause. */
export function Monitor<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const bezel = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const show = cabinet.show.value;
  const isPaused = cabinet.paused.value && show.kind === "play";

  useLayoutEffect(
    () => (canvas.current && bezel.current ? powerOn(cabinet, canvas.current, bezel.current) : undefined),
    [],
  );
  // The button that began this has gone, and the keys now belong to the game.
  useLayoutEffect(() => {
    if (show.kind === "attract" && !show.game) return;
    if (document.activeElement?.closest("dialog")) return;
    bezel.current?.focus({ preventScroll: true });
    if (show.kind !== "attract") bezel.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [show, isPaused, cabinet.records.naming.value]);

  return (
    <div ref={bezel} class="arcade-monitor" tabIndex={-1}>
      <div class="arcade-tube">
        <canvas ref={canvas} role="img" aria-label="The game's screen" />
        {isPaused && (
          <div class="arcade-pause-sign" role="status">
            <strong>Paused</strong>
            <span class="arcade-for-keys">
              Press <kbd>Space</kbd> to play on
            </span>
          </div>
        )}
      </div>
    </div>
  );
}
