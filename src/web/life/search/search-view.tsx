import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { findsOf, mostSoupsExplode } from "../../../life/index.ts";
import type { CensusFormat } from "../../../render/life/search/files.ts";
import { ruleOf } from "../../../render/life/search/recipe.ts";
import { counted } from "../../../render/life/search/words.ts";
import { download } from "../../kit/files.tsx";
import { Loaded } from "../../kit/loaded.tsx";
import { Notice } from "../../kit/notice.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { searches } from "./documents.ts";
import { recipeOf, type Search } from "./format.ts";
import { Gallery, LongestLived } from "./gallery.tsx";
import { newWorker, pause, rate, resumeAfterReload, run, threads } from "./runner.ts";
import { StartForm } from "./start-form.tsx";
import "./search.css";

const DOWNLOADS: readonly (readonly [format: CensusFormat, label: string, extension: string])[] = [
  ["html", "Page", "html"],
  ["csv", "CSV", "csv"],
  ["json", "JSON", "json"],
  ["log", "apgsearch log", "txt"],
];

export function SearchView(): JSX.Element {
  return (
    <Loaded documents={[searches]}>
      <Searching />
    </Loaded>
  );
}

function Searching(): JSX.Element {
  useEffect(resumeAfterReload, []);
  const search = searches.value;
  return (
    <div class="stack life-search">
      <StartForm />
      {search ? (
        <Results key={searches.opened?.id} search={search} />
      ) : (
        <p class="empty">
          A soup is a small square of random cells. A search runs thousands of them a second, on every core, and counts
          what they leave behind. Nothing leaves this device.
        </p>
      )}
    </div>
  );
}

function Results({ search }: { readonly search: Search }): JSX.Element {
  const { census } = search;
  const rule = useMemo(() => ruleOf(recipeOf(search)), [census.rule, search.ruleSource]);
  const finds = useMemo(() => findsOf(census), [census]);
  const isRunning = rate.value !== undefined;
  const figures = {
    Soups: counted(census.soups),
    Objects: counted(census.objects),
    Kinds: counted(finds.length),
    [`Soups a second, on ${counted(threads, "core")}`]: rate.value ? counted(Math.ceil(rate.value)) : "–",
  };
  return (
    <>
      <section class="card stack" aria-label="This search">
        <div class="row spread">
          <h2>{searches.opened?.name}</h2>
          <button type="button" class="button primary" onClick={isRunning ? pause : run}>
            {isRunning ? "Pause" : "Go on"}
          </button>
        </div>
        <dl class="figures">
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <div class="row">
          <span class="hint">Download</span>
          {DOWNLOADS.map(([format, label, extension]) => (
            <button
              key={format}
              type="button"
              class="button small"
              onClick={() => attempt(() => save(search, format, extension))}
            >
              {label}
            </button>
          ))}
        </div>
      </section>
      {mostSoupsExplode(census) && (
        <Notice kind="warning">
          <p>Most soups explode under {census.rule}, or never settle, so a search finds little.</p>
        </Notice>
      )}
      {finds.length > 0 && <Gallery finds={finds} census={census} rule={rule} />}
      {census.longestLived.length > 0 && <LongestLived census={census} rule={rule} />}
    </>
  );
}

async function save(search: Search, format: CensusFormat, extension: string): Promise<void> {
  const worker = newWorker();
  try {
    download(`census.${extension}`, await worker.call("file", recipeOf(search), search.census, format));
  } finally {
    worker.stop();
  }
}
