import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeProblem, type Problem } from "../../core/errors.ts";
import { Confirm } from "./dialog.tsx";
import { download } from "./files.tsx";
import { Notice } from "./notice.tsx";
import { useObserved } from "./observable.ts";
import type { Store } from "./store.ts";

/** Says so when a store is full or unreadable, and otherwise shows nothing. */
export function StoreNotice<T>({ store }: { readonly store: Store<T> }): JSX.Element | null {
  const { problem } = useObserved(store.state);
  if (!problem) return null;
  return (
    <StorageProblem
      problem={problem}
      consequence={problem.code === "store-unreadable" ? "New changes are not being stored." : undefined}
      onRescue={() => download(`parlour.${store.format.name}.json`, store.storedText)}
      onDiscard={() => store.discardUnreadable()}
    />
  );
}

interface StorageProblemProps {
  readonly problem: Problem;
  readonly consequence?: string | undefined;
  onRescue(): void;
  onDiscard(): void;
}

export function StorageProblem({ problem, consequence, onRescue, onDiscard }: StorageProblemProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <Notice kind="error">
      <p>
        {describeProblem(problem)} {consequence}
      </p>
      {problem.code === "store-unreadable" && (
        <div class="row">
          <button type="button" class="button small" onClick={onRescue}>
            Download the stored copy
          </button>
          <button type="button" class="button small danger" onClick={() => setAsking(true)}>
            Discard it
          </button>
        </div>
      )}
      {asking && (
        <Confirm
          title="Discard the stored copy?"
          action="Discard"
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        >
          This cannot be undone. Download it first if you may want to mend it.
        </Confirm>
      )}
    </Notice>
  );
}
