// Runs the open search on every core. It outlives the view, so the search goes on while a find is on the board.
import { effect, signal } from "@preact/signals";
import { mostSoupsExplode, SoupBatches, storeCensus } from "../../../life/index.ts";
import { readItem, writeItem } from "../../kit/storage/web-storage.ts";
import { reportError } from "../../kit/toasts.tsx";
import { WorkerClient } from "../../kit/worker.ts";
import { searches } from "./documents.ts";
import { recipeOf } from "./format.ts";
import type { Api } from "./worker.ts";

const SAVE_MILLISECONDS = 700;
/** Holds the id of the search that this tab is running. Session storage survives a reload, and no other tab sees it. */
const RUNNING_KEY = "parlour-running.life.search";

export const threads = navigator.hardwareConcurrency || 1;

/** While a search runs: its soups a second, which is 0 at first. */
export const rate = signal<number | undefined>(undefined);

let stopRun: (() => void) | undefined;

export function newWorker(): WorkerClient<Api> {
  return new WorkerClient<Api>(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
}

export function pause(): void {
  stopRun?.();
}

export function resumeAfterReload(): void {
  if (!stopRun && searches.opened && readItem(RUNNING_KEY, "sessionStorage") === searches.opened.id) run();
}

/** Runs the open search until it is paused, it first shows that most soups explode, or another takes its place. */
export function run(): void {
  pause();
  const search = searches.value;
  if (!search) return;
  const recipe = recipeOf(search);
  const batches = new SoupBatches(search.census, Number.MAX_SAFE_INTEGER);
  const workers = Array.from({ length: threads }, newWorker);
  const began = performance.now();
  const isKnownToExplode = mostSoupsExplode(search.census);
  let saved = search;

  const save = (): void => {
    const { census } = batches;
    if (searches.value !== saved || census.soups === saved.census.soups) return;
    saved = { ...search, census: storeCensus(census) };
    searches.edit("Count more soups", () => saved, { merge: "count" });
    rate.value = (1000 * (census.soups - search.census.soups)) / (performance.now() - began);
  };
  const timer = setInterval(save, SAVE_MILLISECONDS);
  // The user has opened another search or version, or another tab has taken this one further.
  const unwatch = effect(() => void (searches.value !== saved && pause()));
  stopRun = (): void => {
    stopRun = undefined;
    unwatch();
    clearInterval(timer);
    for (const worker of workers) worker.stop();
    save();
    rate.value = undefined;
    writeItem(RUNNING_KEY, undefined, "sessionStorage");
  };
  rate.value = 0;
  writeItem(RUNNING_KEY, searches.opened?.id, "sessionStorage");

  const thisRun = stopRun;
  const work = async (worker: WorkerClient<Api>): Promise<void> => {
    for (let range = batches.take(); range && stopRun === thisRun; range = batches.take()) {
      const sent = performance.now();
      batches.finish(await worker.call("count", recipe, range), performance.now() - sent);
      if (!isKnownToExplode && mostSoupsExplode(batches.census)) pause();
    }
  };
  Promise.all(workers.map(work)).catch((error: unknown) => {
    if (stopRun === thisRun) pause();
    reportError(error);
  });
}
