import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useObserved } from "../../kit/observable.ts";
import { hoveredCell, pan, zoom } from "../actions/looking.ts";
import { camera, pointer, tool } from "../state.ts";
import type { BoardColours } from "./colours.ts";
import { type GestureListener, Gestures } from "./gestures.ts";
import { listenToKeys } from "./keys.ts";
import { Screen } from "./screen.ts";
import { beginDrag, canGrab } from "./tools.ts";

const GESTURES: GestureListener = {
  drag: beginDrag,
  pan: (right, down) => pan(-right, -down),
  pinch: zoom,
  // Close up, where there are sizes between the doublings, a notch is a finer step.
  wheel: (notches, anchor) => zoom(camera.value.zoom > 1 ? notches / 2 : notches, anchor),
  hover(at) {
    pointer.value = at;
  },
};

export function Board({ colours }: { readonly colours: BoardColours }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useRef<Screen>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const shown = new AbortController();
    screen.current = new Screen(canvas.current, shown.signal);
    new Gestures(canvas.current, GESTURES, shown.signal);
    listenToKeys(shown.signal);
    return () => shown.abort();
  }, []);
  useLayoutEffect(() => screen.current?.recolour(colours), [colours]);

  const chosenTool = useObserved(tool);
  const hovered = useObserved(pointer) && hoveredCell();
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the keys through
    <canvas
      ref={canvas}
      class="life-canvas"
      role="application"
      tabIndex={0}
      aria-label="The board. Press the question mark for its keys."
      data-tool={hovered && canGrab(hovered) ? "carry" : chosenTool}
    />
  );
}
