import type { ComponentChildren, JSX } from "preact";
import type { Problem } from "../../bowling/index.ts";
import { describeScorePlan, SCORE_WORDS } from "../../render/plans/scores.ts";
import { Choice, Field } from "../kit/field.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { PlanTable } from "../kit/plan-table.tsx";
import { type Choices, needsDateOrder, type Reading } from "./reading.ts";

interface ReadingViewProps {
  readonly reading: Reading;
  /** Rows that were read, but that whoever takes them has no place for. */
  readonly refused?: readonly Problem[];
  onChoose(choices: Choices): void;
  /** What taking the file would do. */
  readonly children?: ComponentChildren;
}

const DATE_ORDERS = [
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
] as const;

/** How a score file is read, with the controls that change it. What needs an answer comes first, for a phone's sake. */
export function ReadingView({ reading, refused = [], onChoose, children }: ReadingViewProps): JSX.Element {
  const { file, choices, scores, plan } = reading;
  const problems = [...reading.problems.filter(({ code }) => code !== "ambiguous-date"), ...refused];
  const warnings = scores?.warnings ?? [];
  const unnamed = (list: readonly Problem[]): Problem[] => list.map(({ file: _, ...rest }) => rest);
  const hasZeros = warnings.some(({ remedies }) => remedies?.some(({ option }) => option === "zeros"));
  const lacksNames = scores?.games.some(({ bowler, team }) => (bowler ?? team) === undefined);
  return (
    <>
      <p>
        <strong>{file.name}</strong>
        <br />
        {scores && plan ? describeScorePlan(plan, scores.games.length) : "It cannot be read as it stands."}
      </p>
      {(needsDateOrder(reading) || choices.dateOrder) && (
        <div class="stack tight">
          <p>Its dates can be read in two ways. Which is meant?</p>
          <Choice<string>
            label="Date order"
            value={choices.dateOrder ?? ""}
            options={DATE_ORDERS}
            onChange={(order) => onChoose({ dateOrder: order === "dmy" ? "dmy" : "mdy" })}
          />
        </div>
      )}
      <ProblemList problems={unnamed(problems)} title="Problems" />
      <ProblemList problems={unnamed(warnings)} kind="warning" />
      {(hasZeros || choices.zeros) && (
        <Field label="A game of 0 is">
          <select
            value={choices.zeros ?? ""}
            onChange={({ currentTarget }) =>
              onChoose({ zeros: (currentTarget.value || undefined) as Choices["zeros"] })
            }
          >
            <option value="">Not bowled, if its whole row is 0</option>
            <option value="absent">Not bowled</option>
            <option value="games">A game</option>
          </select>
        </Field>
      )}
      {(lacksNames || choices.bowlerFromName) && (
        <label class="row tight">
          <input
            type="checkbox"
            defaultChecked={choices.bowlerFromName}
            onChange={({ currentTarget }) => onChoose({ bowlerFromName: currentTarget.checked })}
          />
          The file or tab names the bowler
        </label>
      )}
      {children}
      {plan && (
        <PlanTable
          plan={plan}
          words={SCORE_WORDS}
          corrections={choices.corrections ?? {}}
          problems={problems}
          onChange={(corrections) => onChoose({ corrections })}
        />
      )}
    </>
  );
}
