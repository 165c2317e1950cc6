import type { Analysis, Chart } from "../../beats/index.ts";
import { canDrawGraph, drawGraph } from "./graph.ts";
import { drawHeatMap, type Pair } from "./heat-map.ts";
import { drawChances } from "./interval-plots.ts";

export const PICTURES = ["graph", "heat-map", "chances"] as const;

export type Picture = (typeof PICTURES)[number];

const MOST_MOVES_FOR_A_CLEAR_GRAPH = 15;

/** Arrows suit a few plain wins and losses. Degrees of winning need a heat map. */
export function bestPicture(chart: Chart, fromRules: boolean): Picture {
  return fromRules && chart.moves.length <= MOST_MOVES_FOR_A_CLEAR_GRAPH ? "graph" : "heat-map";
}

/** SVG text. A chart that has no graph gets a heat map. */
export function drawPicture(picture: Picture, chart: Chart, analysis?: Analysis, outlined?: readonly Pair[]): string {
  if (picture === "chances" && analysis) return drawChances(analysis);
  return picture === "graph" && canDrawGraph(chart)
    ? drawGraph(chart, analysis)
    : drawHeatMap(chart, analysis, outlined);
}
