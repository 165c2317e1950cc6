import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { download, OpenButton, type OpenedFile } from "./files.tsx";
import { Icon } from "./icon.tsx";
import { Notice } from "./notice.tsx";
import { MAX_BACKUP_BYTES, makeBackup, restoreBackup } from "./storage/backup.ts";
import { Preference } from "./storage/preference.ts";
import { askForPersistence, persistence } from "./storage/status.ts";
import { attempt, notify } from "./toasts.tsx";

const WARNING_INTERVAL_MS = 7 * 24 * 60 * 60 * 1000;

/** Says that the browser has refused to keep the work, but no more than once a week. */
export function warnWhenPersistenceIsRefused(): void {
  const warnedAt = new Preference("warned-of-storage", { version: 1, empty: 0, parse: Number });
  effect(() => {
    if (persistence.value !== "refused" || Date.now() - warnedAt.value < WARNING_INTERVAL_MS) return;
    warnedAt.value = Date.now();
    notify("This browser may clear your work. Keep a backup.");
  });
}

export function BackupButton({ class: classes = "button" }: { readonly class?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={classes} title="Back up or restore" onClick={() => setOpen(true)}>
        <Icon name="archive" />
        <span>Back up or restore</span>
      </button>
      {isOpen && <BackupDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function BackupDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => void askForPersistence(), []);
  const save = async (): Promise<void> =>
    download(`parlour-backup-${new Date().toLocaleDateString("sv")}.json`, await makeBackup());
  const restore = async ({ bytes }: OpenedFile): Promise<void> => {
    setOutcome(undefined);
    const { added, known } = await restoreBackup(bytes);
    const items = `${added} ${added === 1 ? "item" : "items"}`;
    setOutcome(`Restored ${items} and your settings.${known > 0 ? ` Already here: ${known}.` : ""}`);
  };
  return (
    <Dialog title="Back up or restore" onClose={onClose}>
      <p>
        One file holds your work in every game, with its history and your settings. Restoring adds to what is here, and
        replaces none of your work.
      </p>
      {persistence.value === "granted" && <Notice kind="good">This browser keeps your work until you clear it.</Notice>}
      {persistence.value === "refused" && (
        <Notice kind="warning">
          This browser has not agreed to keep your work for good. It may clear it when space is short, and Safari does
          so after seven days without a visit. Installing Parlour, or adding it to the home screen, usually prevents
          that.
        </Notice>
      )}
      <div class="row">
        <button type="button" class="button primary" onClick={() => attempt(save)}>
          <Icon name="download" />
          Save a backup
        </button>
        <OpenButton accept=".json" maxBytes={MAX_BACKUP_BYTES} onFile={restore}>
          Restore a backup
        </OpenButton>
      </div>
      <div role="status">{outcome && <Notice kind="good">{outcome}</Notice>}</div>
    </Dialog>
  );
}
