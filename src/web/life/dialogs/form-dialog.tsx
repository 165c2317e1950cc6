import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../../core/errors.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { problemOf } from "../../kit/problems.ts";
import { useBoard } from "../state.ts";

/** A submit button's work. It is given a function that reads the form's fields by name. */
export type FormAction = (field: (name: string) => string) => unknown;

interface FormDialogProps {
  readonly title: string;
  /** By label. */
  readonly actions: Readonly<Record<string, FormAction>>;
  /** The one that Enter does. It is the first, unless this says otherwise. */
  readonly main?: string | undefined;
  readonly children: ComponentChildren;
}

/** A form that closes when its action succeeds, and otherwise shows why not and keeps what was typed. */
export function FormDialog({ title, actions, main = Object.keys(actions)[0], children }: FormDialogProps): JSX.Element {
  const board = useBoard();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [isBusy, setBusy] = useState(false);
  const submit = async (form: HTMLFormElement, label: string): Promise<void> => {
    if (isBusy) return;
    const fields = new FormData(form);
    setBusy(true);
    try {
      await actions[label]?.((name) => String(fields.get(name) ?? ""));
      board.closeDialog();
    } catch (error) {
      setProblems([problemOf(error)]);
    }
    setBusy(false);
  };
  return (
    <Dialog title={title} onClose={() => board.closeDialog()}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget, event.submitter?.textContent || (main ?? ""));
        }}
      >
        {/* Enter presses a form's first button, whichever is the main one. */}
        <button type="submit" hidden />
        {children}
        <ProblemList problems={problems} />
        <div class="row life-form-actions">
          {Object.keys(actions).map((label) => (
            <button key={label} type="submit" class={label === main ? "button primary" : "button"}>
              {label}
            </button>
          ))}
          {isBusy && <span class="loading">Working…</span>}
        </div>
      </form>
    </Dialog>
  );
}
