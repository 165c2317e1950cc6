import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BackupButton } from "./backup-dialog.tsx";
import { Confirm, Dialog } from "./dialog.tsx";
import { Icon, IconButton } from "./icon.tsx";
import type { Documents } from "./storage/documents.ts";
import { attempt } from "./toasts.tsx";

interface ListProps<T> {
  readonly documents: Documents<T>;
  /** Called when the user has opened a document or a version. */
  onChosen(): void;
}

interface ButtonProps<T> {
  readonly documents: Documents<T>;
  /** Such as "Your leagues". */
  readonly title: string;
  readonly class?: string;
}

/** Opens the list of documents, with the open one's versions, the bin and the backup. */
export function DocumentsButton<T>({ documents, title, class: classes = "button" }: ButtonProps<T>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={classes} onClick={() => setOpen(true)}>
        <Icon name="list" />
        <span>{title}</span>
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <DocumentList documents={documents} onChosen={close} />
        </Dialog>
      )}
    </>
  );
}

export function DocumentList<T>({ documents, onChosen }: ListProps<T>): JSX.Element {
  const live = documents.all.filter(({ isBinned }) => !isBinned);
  return (
    <>
      {live.length === 0 && <p class="hint">Nothing yet. Whatever you open or change is kept here.</p>}
      <ul class="documents" aria-label="Saved work">
        {live.map(({ id, name, changedAt }) => (
          <li key={id}>
            <Entry
              name={name}
              time={changedAt}
              isCurrent={id === documents.opened?.id}
              onClick={() => documents.open(id).then(onChosen)}
            />
            <IconButton name="trash" label={`Delete ${name}`} onClick={() => attempt(() => documents.bin(id))} />
          </li>
        ))}
      </ul>
      <Versions documents={documents} onChosen={onChosen} />
      <Bin documents={documents} onChosen={onChosen} />
      <div class="row">
        <BackupButton class="button small" />
      </div>
    </>
  );
}

function Versions<T>({ documents, onChosen }: ListProps<T>): JSX.Element | null {
  const { opened } = documents;
  if (!opened || opened.steps.length < 2) return null;
  const revisit = (step: string): void => {
    documents.revisit(step);
    onChosen();
  };
  return (
    <details>
      <summary>Versions of {opened.name}</summary>
      <ul class="documents" aria-label="Versions">
        {opened.steps.toReversed().map(({ id, label, time }) => (
          <li key={id}>
            <Entry name={label} time={time} isCurrent={id === opened.current} onClick={() => revisit(id)} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function Bin<T>({ documents, onChosen }: ListProps<T>): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const binned = documents.all.filter(({ isBinned }) => isBinned);
  if (binned.length === 0) return null;
  const takeBack = async (id: string): Promise<void> => {
    await documents.open(id);
    await documents.load();
    onChosen();
  };
  return (
    <details>
      <summary>Bin ({binned.length})</summary>
      <p class="hint">Choose one to take it back.</p>
      <ul class="documents" aria-label="Bin">
        {binned.map(({ id, name, changedAt }) => (
          <li key={id}>
            <Entry name={name} time={changedAt} isCurrent={false} onClick={() => takeBack(id)} />
          </li>
        ))}
      </ul>
      <button type="button" class="button small danger" onClick={() => setAsking(true)}>
        Empty the bin
      </button>
      {isAsking && (
        <Confirm
          title="Empty the bin?"
          action="Delete for good"
          onConfirm={() => attempt(() => documents.emptyBin())}
          onClose={() => setAsking(false)}
        >
          This cannot be undone.
        </Confirm>
      )}
    </details>
  );
}

interface EntryProps {
  readonly name: string;
  readonly time: number;
  readonly isCurrent: boolean;
  onClick(): unknown;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Entry({ name, time, isCurrent, onClick }: EntryProps): JSX.Element {
  return (
    <button type="button" class="button quiet entry" aria-current={isCurrent} onClick={() => attempt(onClick)}>
      <span>{name}</span>
      <span class="hint">{WHEN.format(time)}</span>
    </button>
  );
}
