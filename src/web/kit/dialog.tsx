import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon.tsx";
import { Toasts } from "./toasts.tsx";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  onClose(): void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. A child with `autofocus` takes the focus. */
export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  return (
    <dialog ref={element} class={wide ? "dialog wide" : "dialog"} aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton name="close" label="Close" onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The verb on the button that goes ahead. */
  readonly action: string;
  onConfirm(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="row end">
        <button type="button" class="button" onClick={dialog.onClose}>
          Cancel
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
