// What the parts of the set-up form share.
import type { JSX } from "preact";
import { ProblemList } from "../../../kit/notice.tsx";
import { typingSpell } from "../../../kit/typing.ts";
import { editLeague } from "../document.ts";
import type { Season } from "../season/season.ts";
import { type Draft, draftOf, showsDivisions } from "./draft.ts";
import type { Fault } from "./misfits.ts";
import type { Save } from "./saving.tsx";

export interface Form {
  readonly draft: Draft;
  /** The league as it was last saved. */
  readonly season: Season | undefined;
  readonly faults: readonly Fault[];
  readonly save: Save;
  /** Opens one of the dialogs for a change in mid-season. */
  ask(dialog: (props: ChangeProps) => JSX.Element): void;
}

export interface ChangeProps {
  readonly form: Form;
  readonly season: Season;
  onClose(): void;
}

/** With the event of a keystroke, a spell of typing is one step for undo. */
export function editDraft(label: string, change: (draft: Draft) => Draft, event?: Event): void {
  const merge = event instanceof InputEvent ? typingSpell(event) : undefined;
  editLeague(
    `Set-up: ${label}`,
    (league) => {
      const draft = draftOf(league);
      // Clearing the last division must not take its field away.
      return { ...league, draft: change({ ...draft, hasDivisions: showsDivisions(draft) || undefined }) };
    },
    merge,
  );
}

export function faultAt({ faults }: Form, field: string): string | undefined {
  return faults.find((fault) => fault.field === field)?.message;
}

export function FaultList({ faults }: { readonly faults: readonly Fault[] }): JSX.Element {
  return (
    <ProblemList problems={faults.map(({ message }) => ({ code: "bad-bylaws", message }))} title="Not saved yet" />
  );
}
