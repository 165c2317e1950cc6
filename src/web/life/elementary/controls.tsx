import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../kit/field.tsx";
import { Icon } from "../../kit/icon.tsx";
import { navigate } from "../../kit/route.ts";
import { ICONS } from "../icons.ts";
import { addressOf, isRow, LONGEST_START, MOST_GENERATIONS, type Settings } from "./settings.ts";

const BLOCKS = [7, 6, 5, 4, 3, 2, 1, 0];

export function Controls({ settings }: { readonly settings: Settings }): JSX.Element {
  const change = (changes: Partial<Settings>): void =>
    navigate(addressOf({ ...settings, ...changes }), { replace: true });
  const isUpTo =
    (most: number) =>
    (text: string): boolean =>
      /^\d+$/.test(text) && Number(text) <= most;
  return (
    <>
      <fieldset class="life-cases" aria-label="What each three cells give">
        {BLOCKS.map((block) => (
          <Case
            key={block}
            block={block}
            isAlive={((settings.rule >> block) & 1) === 1}
            onToggle={() => change({ rule: settings.rule ^ (1 << block) })}
          />
        ))}
      </fieldset>
      <div class="life-settings">
        <LiveField
          label="Rule"
          value={String(settings.rule)}
          isSound={isUpTo(255)}
          wanted="From 0 to 255."
          onChange={(text) => change({ rule: Number(text) })}
        />
        <LiveField
          label="Generations"
          value={String(settings.generations)}
          isSound={isUpTo(MOST_GENERATIONS)}
          wanted={`Up to ${MOST_GENERATIONS}.`}
          onChange={(text) => change({ generations: Number(text) })}
        />
        <LiveField
          label="First row"
          value={settings.seed === undefined ? settings.start : ""}
          placeholder={settings.seed === undefined ? "" : "Random"}
          isSound={isRow}
          wanted={`Up to ${LONGEST_START} 0s and 1s.`}
          onChange={(start) => change({ start, seed: undefined })}
        />
        <button type="button" class="button" onClick={() => change({ seed: Math.floor(Math.random() * 1e6) })}>
          <Icon path={ICONS.fill} />
          Random row
        </button>
      </div>
    </>
  );
}

function Case({
  block,
  isAlive,
  onToggle,
}: {
  readonly block: number;
  readonly isAlive: boolean;
  onToggle(): void;
}): JSX.Element {
  const bits = block.toString(2).padStart(3, "0");
  return (
    <button
      type="button"
      class="life-case"
      aria-label={`${bits} gives a live cell`}
      aria-pressed={isAlive}
      onClick={onToggle}
    >
      {[...bits, isAlive ? "1" : "0"].map((bit, place) => (
        <span key={place} data-state={bit} />
      ))}
    </button>
  );
}

interface LiveFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly wanted: string;
  isSound(text: string): boolean;
  onChange(text: string): void;
}

/** Passes on each sound value as it is typed. */
function LiveField({ label, value, placeholder, wanted, isSound, onChange }: LiveFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    if (isSound(text)) onChange(text);
  };
  return (
    <Field label={label} error={typed && !isSound(typed) ? wanted : undefined}>
      <input
        inputMode="numeric"
        autocomplete="off"
        value={typed ?? value}
        placeholder={placeholder}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
    </Field>
  );
}
