import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BackupButton } from "./backup-dialog.tsx";
import { download } from "./files.tsx";
import { Notice } from "./notice.tsx";
import type { Documents } from "./storage/documents.ts";
import { currentText } from "./storage/history.ts";
import { storageProblem } from "./storage/status.ts";
import { attempt } from "./toasts.tsx";

type AnyDocuments = Pick<Documents<unknown>, "load" | "isLoaded" | "opened" | "problem" | "bin">;

interface LoadedProps {
  readonly documents: readonly AnyDocuments[];
  readonly children: ComponentChildren;
}

/** Shows its children once the documents are read, under a notice if storage fails or one of them cannot be read. */
export function Loaded({ documents, children }: LoadedProps): JSX.Element {
  useLayoutEffect(() => {
    for (const kind of documents) void kind.load();
  }, documents);
  if (!documents.every(({ isLoaded }) => isLoaded)) return <p class="loading">Loading your work…</p>;
  return (
    <>
      {storageProblem.value && (
        <Notice kind="error">
          <p>{storageProblem.value.message}</p>
          <div class="row">
            <BackupButton class="button small" />
          </div>
        </Notice>
      )}
      {documents.map((kind, index) => (
        <Unreadable key={index} documents={kind} />
      ))}
      {children}
    </>
  );
}

function Unreadable({ documents }: { readonly documents: AnyDocuments }): JSX.Element | null {
  const { opened, problem } = documents;
  if (!opened || !problem) return null;
  return (
    <Notice kind="error">
      <p>
        <strong>{opened.name}.</strong> {problem.message} It has been left as it is, and new work is stored beside it.
      </p>
      <div class="row">
        <button
          type="button"
          class="button small"
          onClick={() => download(`parlour.${opened.kind}.json`, currentText(opened))}
        >
          Download the stored copy
        </button>
        <button type="button" class="button small" onClick={() => attempt(() => documents.bin(opened.id))}>
          Move it to the bin
        </button>
      </div>
    </Notice>
  );
}
