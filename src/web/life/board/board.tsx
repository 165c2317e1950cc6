import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reportError } from "../../kit/toasts.tsx";
import { preferences } from "../documents.ts";
import { type BoardState, useBoard } from "../state.ts";
import { Gestures } from "./gestures.ts";
import { listenToKeys } from "./keys.ts";
import { Screen, type ScreenSource } from "./screen.ts";
import { beginDrag, canGrab } from "./tools.ts";

function sourceOf({ engine, view, revision, reading, status, marquee, cursor, colours }: BoardState): ScreenSource {
  return {
    revision: () => revision.value,
    async blocks(window) {
      const frame = await engine.call("frame", window).catch(reportError);
      if (!frame) return undefined;
      reading.value = frame.reading;
      view.follow(frame.reading.bounds);
      return frame;
    },
    markings: () => ({
      colours: colours.value,
      edge: status.value?.edge,
      selection: marquee.value ?? status.value?.selection,
      isFloating: !marquee.value && status.value?.pasteMode !== undefined,
      cursor: cursor.value,
      showsLines: preferences.value.showsLines,
    }),
  };
}

export function Board(): JSX.Element {
  const board = useBoard();
  const { view } = board;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const shown = new AbortController();
    new Screen(canvas.current, view, sourceOf(board), shown.signal);
    const gestures = { ...view.gestures, drag: beginDrag.bind(undefined, board) };
    new Gestures(canvas.current, gestures, shown.signal);
    listenToKeys(board, shown.signal);
    return () => shown.abort();
  }, [board]);

  const hovered = view.hoveredCell;
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the keys through
    <canvas
      ref={canvas}
      class="life-canvas"
      role="application"
      tabIndex={0}
      aria-label="The board. Press the question mark for its keys."
      data-tool={hovered && canGrab(board, hovered) ? "carry" : board.tool.value}
    />
  );
}
