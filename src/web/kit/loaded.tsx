import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Problem } from "../../core/errors.ts";
import { BackupButton } from "./backup-dialog.tsx";
import { download } from "./files.tsx";
import { Notice } from "./notice.tsx";
import type { Documents } from "./storage/documents.ts";
import { currentText, type StoredDocument } from "./storage/history.ts";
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
      {documents.map((kind) => {
        const { opened, problem } = kind;
        return (
          opened && problem && <UnreadableNotice key={opened.id} documents={kind} document={opened} problem={problem} />
        );
      })}
      {children}
    </>
  );
}

interface UnreadableProps {
  readonly documents: AnyDocuments;
  readonly document: StoredDocument;
  readonly problem: Problem;
}

export function UnreadableNotice({ documents, document, problem }: UnreadableProps): JSX.Element {
  return (
    <Notice kind="error">
      <p>
        <strong>{document.name}.</strong> {problem.message} It has been left as it is, and new work is stored beside it.
      </p>
      <div class="row">
        <button
          type="button"
          class="button small"
          onClick={() => download(`parlour.${document.kind}.json`, currentText(document))}
        >
          Download the stored copy
        </button>
        <button type="button" class="button small" onClick={() => attempt(() => documents.bin(document.id))}>
          Move it to the bin
        </button>
      </div>
    </Notice>
  );
}
