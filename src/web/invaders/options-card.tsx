import type { JSX } from "preact";
import { Field } from "../kit/field.tsx";
import { useStore } from "../kit/store.ts";
import { highScores } from "./high-scores.ts";
import type { CabinetProps } from "./monitor.tsx";
import { prefer, preferences } from "./preferences.ts";

const KEYS = [
  [["←", "→"], "Move, or jump in a replay"],
  [["Space"], "Fire, or start"],
  [["P"], "Pause"],
  [["M"], "Mute"],
  [[",", "."], "Step through a replay"],
  [["T"], "Take over"],
] as const;

export function OptionsCard({ cabinet }: CabinetProps): JSX.Element {
  const { name, autoFire, practice } = useStore(preferences);
  // People think of their name only when they see their score in the table.
  const rename = (name: string): void => {
    const id = cabinet.latestEntry.value;
    prefer({ name });
    if (id) highScores.update((table) => table.map((entry) => (entry.id === id ? { ...entry, name } : entry)));
  };
  return (
    <section class="card stack" aria-label="Settings">
      <Field label="Your name">
        <input
          type="text"
          value={name}
          maxLength={24}
          placeholder="Player 1"
          autocomplete="nickname"
          onFocus={() => cabinet.isInGame && cabinet.pause()}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </Field>
      <fieldset class="stack tight invaders-switches">
        <legend class="eyebrow">For the next game</legend>
        <label class="check">
          <input type="checkbox" checked={autoFire} onChange={() => prefer({ autoFire: !autoFire })} />
          Hold to keep firing
        </label>
        <label class="check">
          <input type="checkbox" checked={practice} onChange={() => prefer({ practice: !practice })} />
          Practice: the invaders hold their fire
        </label>
      </fieldset>
    </section>
  );
}

export function KeysCard(): JSX.Element {
  return (
    <section class="card stack invaders-for-keys" aria-label="Keys">
      <dl class="invaders-keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">A gamepad works too. Press one of its buttons to start.</p>
    </section>
  );
}
