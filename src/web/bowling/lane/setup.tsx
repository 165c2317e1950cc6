import type { JSX } from "preact";
import type { LaneSetup, RulesName } from "../../../bowling/index.ts";
import { Choice, Field } from "../../kit/field.tsx";
import { Icon, IconButton } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { Button, submitted } from "../button.tsx";
import { RulesField } from "../rules-field.tsx";
import { startSession } from "./document.ts";
import { type Format, type Side, setupForm } from "./setup-form.ts";

const FORMATS = [
  { value: "open", label: "Open play" },
  { value: "teams", label: "Two teams" },
  { value: "baker", label: "Baker" },
] as const;

const HINTS: Readonly<Record<Format, string>> = {
  open: "Everyone bowls a game of their own.",
  teams: "The teams take turns, and their totals are added up.",
  baker: "A team shares one game, a frame to each bowler. Leave the second team empty to bowl alone.",
};

export function Setup(): JSX.Element {
  const { rules, format, sides } = setupForm.value;
  const change = (part: Partial<typeof setupForm.value>): void => {
    setupForm.value = { ...setupForm.value, ...part };
  };
  const shown = format === "open" ? sides.slice(0, 1) : sides;
  return (
    <form class="card stack" onSubmit={submitted(() => attempt(() => startSession(setupOf(rules, format, shown))))}>
      <h2>Who is bowling?</h2>
      <div class="stack tight">
        <Choice<Format>
          label="Format"
          value={format}
          options={FORMATS}
          onChange={(chosen) => change({ format: chosen })}
        />
        <p class="hint">{HINTS[format]}</p>
      </div>
      <div class="columns" style="--column: 14rem">
        {shown.map((side, index) => (
          <SideFields
            key={index}
            side={side}
            team={format === "open" ? undefined : index + 1}
            onChange={(changed) => change({ sides: sides.with(index, changed) })}
          />
        ))}
      </div>
      <RulesField value={rules} onChange={(chosen) => change({ rules: chosen })} />
      <button type="submit" class="button primary large">
        Start the game
      </button>
    </form>
  );
}

function setupOf(rules: RulesName, format: Format, sides: readonly Side[]): LaneSetup {
  const teams = sides.map(({ name, bowlers }, index) => ({
    name: name.trim() || `Team ${index + 1}`,
    bowlers: bowlers.filter((bowler) => bowler.trim() !== ""),
  }));
  if (format === "teams") return { rules, teams };
  const filled = teams.filter(({ bowlers }) => bowlers.length > 0);
  return format === "baker"
    ? { rules, baker: true, teams: filled.length > 0 ? filled : teams }
    : { rules, bowlers: filled[0]?.bowlers ?? ["Me"] };
}

function SideFields({
  side,
  team,
  onChange,
}: {
  readonly side: Side;
  readonly team: number | undefined;
  onChange(side: Side): void;
}): JSX.Element {
  const { name, bowlers } = side;
  const setBowlers = (changed: readonly string[]): void => onChange({ name, bowlers: changed });
  return (
    <div class="stack tight">
      {team && (
        <Field label={`Team ${team}`}>
          <input
            value={name}
            placeholder="Team name"
            maxLength={60}
            onInput={(event) => onChange({ name: event.currentTarget.value, bowlers })}
          />
        </Field>
      )}
      {bowlers.map((bowler, index) => {
        const label = `${team ? `Team ${team}, bowler` : "Bowler"} ${index + 1}`;
        return (
          <div key={index} class="row">
            <input
              class="grow"
              aria-label={label}
              placeholder={`Bowler ${index + 1}`}
              value={bowler}
              maxLength={60}
              autocapitalize="words"
              onInput={(event) => setBowlers(bowlers.with(index, event.currentTarget.value))}
            />
            <IconButton
              name="close"
              label={`Remove ${label.toLowerCase()}`}
              disabled={bowlers.length === 1}
              onClick={() => setBowlers(bowlers.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <div>
        <Button look="quiet" disabled={bowlers.length >= 12} onClick={() => setBowlers([...bowlers, ""])}>
          <Icon name="plus" /> Add a bowler
        </Button>
      </div>
    </div>
  );
}
