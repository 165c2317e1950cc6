import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeProblem } from "../../core/errors.ts";
import { IconButton } from "./icon.tsx";
import { Observable, useObserved } from "./observable.ts";
import { problemOf } from "./problems.ts";

interface Toast {
  readonly message: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; run(): void } | undefined;
}

const MOST_SHOWN = 3;
const SHOWN_MS = 4000;

const toasts = new Observable<readonly Toast[]>([]);
/** A modal dialog makes the page behind it inert, so toasts show in the outlet that came last. */
const outlets = new Observable<readonly symbol[]>([]);

function show(toast: Toast): void {
  const others = toasts.value.filter(({ message }) => message !== toast.message);
  toasts.value = [...others, toast].slice(-MOST_SHOWN);
}

function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

/** A passing message. One with an action, such as Undo, stays until it is dismissed. */
export function notify(message: string, action?: Toast["action"]): void {
  const toast = { message, action };
  show(toast);
  if (!action) setTimeout(() => dismiss(toast), SHOWN_MS);
}

/** Shows an error until it is dismissed. */
export function reportError(error: unknown): void {
  const problem = problemOf(error);
  if (problem.code === "cancelled") return;
  if (problem.code === "internal-error") console.error(error);
  show({ message: describeProblem(problem), isError: true });
}

/** Does something that the user asked for, and shows what it throws. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    reportError(error);
  }
}

export function dismissErrors(): void {
  toasts.value = toasts.value.filter(({ isError }) => !isError);
}

export function Toasts(): JSX.Element {
  const [outlet] = useState(() => Symbol());
  useLayoutEffect(() => {
    outlets.value = [...outlets.value, outlet];
    return () => {
      outlets.value = outlets.value.filter((other) => other !== outlet);
    };
  }, []);
  const shown = useObserved(toasts);
  const isOnTop = useObserved(outlets).at(-1) === outlet;
  return (
    <div class="toasts" aria-live="polite">
      {isOnTop && shown.map((toast) => <ToastCard key={toast.message} toast={toast} />)}
    </div>
  );
}

function ToastCard({ toast }: { readonly toast: Toast }): JSX.Element {
  const { message, isError, action } = toast;
  const act = (): void => {
    dismiss(toast);
    action?.run();
  };
  return (
    <div class={isError ? "toast error" : "toast"} role={isError ? "alert" : undefined}>
      <p>{message}</p>
      {action && (
        <button type="button" class="button small" onClick={act}>
          {action.label}
        </button>
      )}
      {(isError || action) && <IconButton name="close" label="Dismiss" onClick={() => dismiss(toast)} />}
    </div>
  );
}
