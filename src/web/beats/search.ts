// The search for a rebalance. It and its result outlast a visit to another tab.
import { signal } from "@preact/signals";
import type { Chart, Problem, Rebalance, RebalanceOptions } from "../../beats/index.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { problemOf } from "../kit/problems.ts";
import { newEngine } from "./engine.ts";
import { games } from "./workspace.ts";

interface Search {
  readonly running?: boolean;
  readonly result?: Rebalance;
  readonly problem?: Problem;
}

const engine = newEngine();
const latest = signal<Search & { readonly question?: string }>({});

/** The open game with its goal. */
function question(): string {
  return JSON.stringify([games.opened?.current, games.draft("goal")]);
}

/** The search for the open game and its goal as they now stand. */
export function currentSearch(): Search {
  return latest.value.question === question() ? latest.value : {};
}

export function stopSearch(): void {
  if (engine.busy) engine.stop();
  latest.value = {};
}

export async function startSearch(chart: Chart, options: RebalanceOptions): Promise<void> {
  stopSearch();
  const asked = { question: question() };
  latest.value = { ...asked, running: true };
  try {
    latest.value = { ...asked, result: await engine.call("rebalance", chart, options) };
  } catch (error) {
    const problem = problemOf(error);
    if (problem.code !== "cancelled") latest.value = { ...asked, problem };
  }
}

export function changedPairs({ changes }: Rebalance): Pair[] {
  return changes.map(({ move, against }) => [move, against]);
}
