// Brief messages. They expire, and show only in the view where they arose. None offers an undo: the document does.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeProblem } from "../../core/errors.ts";
import { IconButton } from "./icon.tsx";
import { problemOf } from "./problems.ts";
import { parseRoute } from "./route.ts";

interface Toast {
  readonly message: string;
  readonly isError: boolean;
  readonly view: string;
}

const MOST_SHOWN = 3;
const NEWS_MS = 3000;
const ERROR_MS = 12_000;
const READING_MS_PER_CHARACTER = 50;

const toasts = signal<readonly Toast[]>([]);
/** A modal dialog makes the page behind it inert, so toasts show in the outlet that came last. */
const outlets = signal<readonly symbol[]>([]);

function currentView(): string {
  const { game, path } = parseRoute(location.hash);
  return `${game}/${path[0] ?? ""}`;
}

function show(message: string, isError: boolean): void {
  const toast = { message, isError, view: currentView() };
  toasts.value = [...toasts.peek().filter((other) => other.message !== message), toast].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(toast), (isError ? ERROR_MS : NEWS_MS) + message.length * READING_MS_PER_CHARACTER);
}

function dismiss(toast: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== toast);
}

/** To say something in the view that comes next, navigate first. */
export function notify(message: string): void {
  show(message, false);
}

export function reportError(error: unknown): void {
  const problem = problemOf(error);
  if (problem.code === "cancelled") return;
  if (problem.code === "internal-error") console.error(error);
  show(describeProblem(problem), true);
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
  toasts.value = toasts.peek().filter(({ isError }) => !isError);
}

export function dismissOtherViews(): void {
  toasts.value = toasts.peek().filter(({ view }) => view === currentView());
}

export function Toasts(): JSX.Element {
  const [outlet] = useState(() => Symbol());
  useLayoutEffect(() => {
    outlets.value = [...outlets.peek(), outlet];
    return () => {
      outlets.value = outlets.peek().filter((other) => other !== outlet);
    };
  }, []);
  const shown = outlets.value.at(-1) === outlet ? toasts.value : [];
  return (
    <div class="toasts" aria-live="polite">
      {shown.map((toast) => (
        <div
          key={toast.message}
          class={toast.isError ? "toast error" : "toast"}
          role={toast.isError ? "alert" : undefined}
        >
          <p>{toast.message}</p>
          {toast.isError && <IconButton name="close" label="Dismiss" onClick={() => dismiss(toast)} />}
        </div>
      ))}
    </div>
  );
}
