import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useObserved } from "../kit/observable.ts";
import type { Cabinet } from "./cabinet.ts";
import { powerOn } from "./power.ts";

export interface CabinetProps {
  readonly cabinet: Cabinet;
}

/** The screen, and the sign that hangs over it in a pause. */
export function Monitor({ cabinet }: CabinetProps): JSX.Element {
  const bezel = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const show = useObserved(cabinet.show);
  const isPaused = useObserved(cabinet.paused) && show.kind === "play";

  useLayoutEffect(
    () => (canvas.current && bezel.current ? powerOn(cabinet, canvas.current, bezel.current) : undefined),
    [],
  );
  // The button that began this has gone, and the keys now belong to the game.
  useLayoutEffect(() => {
    if (show.kind === "attract" && !show.lastGame) return;
    if (document.activeElement?.closest("dialog, input[type=text]")) return;
    bezel.current?.focus({ preventScroll: true });
    if (show.kind !== "attract") bezel.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [show, isPaused]);

  return (
    <div ref={bezel} class="invaders-monitor" tabIndex={-1}>
      <div class="invaders-tube">
        <canvas ref={canvas} role="img" aria-label="The game's screen" />
        {isPaused && (
          <div class="invaders-pause-sign" role="status">
            <strong>Paused</strong>
            <span class="invaders-for-keys">
              Press <kbd>Space</kbd> to play on
            </span>
          </div>
        )}
      </div>
    </div>
  );
}
