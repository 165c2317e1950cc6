// Saves the set-up, after asking about anything that would change weeks already bowled.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../../kit/dialog.tsx";
import { attempt } from "../../../kit/toasts.tsx";
import { editLeague, leagues, upToDate } from "../document.ts";
import type { Id } from "../season/season.ts";
import type { Draft } from "./draft.ts";
import { changedPoints, type Fault } from "./misfits.ts";
import { RetypedDialog } from "./retyped-dialog.tsx";
import { retyped } from "./roster-changes.ts";
import { seasonFrom } from "./save.ts";
import { SETTINGS } from "./settings.ts";

interface Outcomes {
  /** Also called with none, once the draft is found sound. */
  onFaults(faults: readonly Fault[]): void;
  onSaved(): void;
}

export type Save = (draft: Draft, label: string, outcomes: Outcomes) => Promise<void>;

interface Answers {
  readonly renamed: readonly Id[];
  readonly acceptsPoints: boolean;
}

export function useSaving(): { readonly save: Save; readonly question: JSX.Element | undefined } {
  const [question, setQuestion] = useState<JSX.Element>();
  const close = (): void => setQuestion(undefined);

  // Each answer starts again from the league as it is then, since another tab may have entered scores meanwhile.
  const save = async (draft: Draft, label: string, outcomes: Outcomes, answers: Answers): Promise<void> => {
    const again = (changed: Draft, more: Partial<Answers>): void => {
      close();
      void attempt(() => save(changed, label, outcomes, { ...answers, ...more }));
    };
    const before = upToDate(leagues.value)?.season;
    const member = retyped(draft, before).find(({ id }) => !answers.renamed.includes(id));
    if (member && before) {
      return setQuestion(
        <RetypedDialog
          key={member.id}
          member={member}
          draft={draft}
          season={before}
          onRename={() => again(draft, { renamed: [...answers.renamed, member.id] })}
          onNewPerson={(changed) => again(changed, {})}
          onClose={close}
        />,
      );
    }
    const saved = await seasonFrom(draft, before);
    if ("faults" in saved) return outcomes.onFaults(saved.faults);
    outcomes.onFaults([]);
    const changes = before && !answers.acceptsPoints ? changedPoints(saved.season, before) : [];
    if (changes.length > 0) {
      return setQuestion(
        <Confirm
          title="Change weeks already bowled?"
          action="Change them"
          onConfirm={() => again(draft, { acceptsPoints: true })}
          onClose={close}
        >
          This changes the points won so far. {changes.join("; ")}.
        </Confirm>,
      );
    }
    const blanks = SETTINGS.map(({ path }) => path).filter((path) => !draft.settings[path]?.trim());
    editLeague(label, (league) => ({ ...league, season: saved.season, draft: undefined, blanks }));
    outcomes.onSaved();
  };
  return {
    save: (draft, label, outcomes) => save(draft, label, outcomes, { renamed: [], acceptsPoints: false }),
    question,
  };
}
