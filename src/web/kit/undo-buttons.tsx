import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "./icon.tsx";
import type { Documents } from "./storage/documents.ts";
import { stepToRedo, stepToUndo } from "./storage/history.ts";

/** Undo and Redo for the open document. Ctrl+Z and Ctrl+Shift+Z do the same, outside dialogs and text fields. */
export function UndoButtons<T>({ documents }: { readonly documents: Documents<T> }): JSX.Element {
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.defaultPrevented) return;
      if (event.target instanceof Element && event.target.closest("dialog, :read-write")) return;
      event.preventDefault();
      if (event.shiftKey) documents.redo();
      else documents.undo();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [documents]);
  const { opened } = documents;
  const [last, next] = opened ? [stepToUndo(opened), stepToRedo(opened)] : [];
  return (
    <>
      <IconButton name="undo" label="Undo" shortcut={last?.label} disabled={!last} onClick={() => documents.undo()} />
      <IconButton name="redo" label="Redo" shortcut={next?.label} disabled={!next} onClick={() => documents.redo()} />
    </>
  );
}
