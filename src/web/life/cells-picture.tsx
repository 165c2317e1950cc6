import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rule } from "../../life/index.ts";
import { theme } from "../kit/theme.ts";
import type { Size } from "./board/camera.ts";
import { boardColours, css } from "./board/colours.ts";
import { drawLayers } from "./board/picture.ts";

export interface Cells extends Size {
  readonly states: Uint8Array;
  readonly rule?: Pick<Rule, "states" | "colours">;
}

const TWO_STATES = { states: 2, colours: undefined };

/** A canvas with a pixel for each cell, which CSS enlarges. Without a label it is decoration. */
export function CellsPicture({ cells, label }: { readonly cells: Cells; readonly label?: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = boardColours(cells.rule ?? TWO_STATES, theme.value);
  useLayoutEffect(() => {
    if (canvas.current) drawLayers(canvas.current, cells, [{ states: cells.states, palette: colours.states }]);
  }, [cells, theme.value]);
  const background = colours.states.length > 2 ? css(colours.ground) : undefined;
  return <canvas ref={canvas} role={label ? "img" : undefined} aria-label={label} style={{ background }} />;
}
