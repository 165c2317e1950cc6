import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../../kit/notice.tsx";

/** Loads the search's code on the first visit, so that the board starts without it. */
export function SearchTab(): JSX.Element {
  const [loaded, setLoaded] = useState<{ readonly SearchView: ComponentType } | "failed">();
  useEffect(() => void import("./search-view.tsx").then(setLoaded, () => setLoaded("failed")), []);
  if (loaded !== "failed") return loaded ? <loaded.SearchView /> : <p class="loading">Loading the search…</p>;
  return (
    <Notice kind="error">
      <p>The search could not be loaded. You may be offline, or Parlour may have been updated. Reload to try again.</p>
    </Notice>
  );
}
