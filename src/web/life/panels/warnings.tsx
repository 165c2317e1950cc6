import type { JSX } from "preact";
import { IconButton } from "../../kit/icon.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { open } from "../actions/opening.ts";
import type { Choices } from "../session/origins.ts";
import { useBoard } from "../state.ts";

/** These are beside the board, since a phone has the side panel below the fold. */
export function Warnings(): JSX.Element {
  const { warnings, opened } = useBoard();
  const dismiss = (): void => {
    warnings.value = [];
    opened.value = undefined;
  };
  return (
    <div class="life-warnings" role="status" aria-label="Warnings">
      <div class="stack tight grow">
        <ProblemList kind="warning" problems={warnings.value.map((warning) => ({ ...warning, remedies: undefined }))} />
        <OtherReadings />
      </div>
      {(warnings.value.length > 0 || (opened.value?.zip?.entries.length ?? 0) > 1) && (
        <IconButton name="close" label="Dismiss the warnings" onClick={dismiss} />
      )}
    </div>
  );
}

/** The warnings' remedies, and a zip's other patterns, as controls that open the same file again. */
function OtherReadings(): JSX.Element | null {
  const board = useBoard();
  const { origin, zip } = board.opened.value ?? {};
  const remedies = board.warnings.value.flatMap((warning) => warning.remedies ?? []);
  const entries = zip && zip.entries.length > 1 ? zip.entries : undefined;
  if (!origin || (remedies.length === 0 && !entries)) return null;
  const reopen = (choices: Choices): void =>
    void attempt(() => open(board, { ...origin, choices: { ...origin.choices, ...choices } }));
  const button = (label: string, choices: Choices): JSX.Element => (
    <button key={label} type="button" class="button small" onClick={() => reopen(choices)}>
      {label}
    </button>
  );
  return (
    <div class="row tight">
      {remedies.flatMap(({ option, values = [] }) => {
        if (option === "literalB0") return button("Open it as true states", { literalB0: true });
        return option === "rule" ? values.map((rule) => button(`Open it under ${rule}`, { rule })) : [];
      })}
      {entries && (
        <select
          aria-label="Pattern in the zip"
          value={zip?.entry}
          onChange={(event) => reopen({ entry: event.currentTarget.value })}
        >
          {entries.map((entry) => (
            <option key={entry}>{entry}</option>
          ))}
        </select>
      )}
    </div>
  );
}
