import { type AnalysisOptions, ParlourError, type ReadChartOptions } from "../../beats/index.ts";
import { parseNumber } from "../../core/numbers.ts";
import { quote } from "../../core/text.ts";
import type { Workspace } from "./workspace.ts";

/** The workspace's settings, which are kept as typed, as the engine's options. */
export function optionsIn(workspace: Workspace): ReadChartOptions & AnalysisOptions {
  const { tolerance, minGames, prior } = workspace;
  return { ...workspace, tolerance: tolerance || undefined, minGames: countIn(minGames), prior: countIn(prior) };
}

function countIn(text = ""): number | undefined {
  if (text.trim() === "") return undefined;
  const number = parseNumber(text.trim());
  if (!number || number.percent) throw new ParlourError("bad-option", `${quote(text)} is not a number of games.`);
  return Number(number.exact);
}
