import type { JSX } from "preact";
import type { GameTypes } from "../../arcade/rules.ts";
import type { CabinetProps } from "./monitor.tsx";

const KEYS = [
  [["Space"], "Fire, or start"],
  [["P"], "Pause"],
  [["M"], "Mute"],
  [[",", "."], "Step through a replay"],
  [["T"], "Take over"],
] as const;

export function OptionsCard<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const { records, machine } = cabinet;
  const { autoFire, practice } = records.preferences;
  return (
    <section class="card stack" aria-label="Settings">
      <fieldset class="stack tight arcade-switches">
        <legend class="eyebrow">For the next game</legend>
        <label class="check">
          <input type="checkbox" checked={autoFire} onChange={() => records.prefer({ autoFire: !autoFire })} />
          Hold to keep firing
        </label>
        <label class="check">
          <input type="checkbox" checked={practice} onChange={() => records.prefer({ practice: !practice })} />
          Practice: {machine.practice}
        </label>
      </fieldset>
    </section>
  );
}

export function KeysCard<T extends GameTypes>({ cabinet: { machine } }: CabinetProps<T>): JSX.Element {
  return (
    <section class="card stack arcade-for-keys" aria-label="Keys">
      <dl class="arcade-keys">
        {[...machine.keyHelp, ...KEYS].map(([keys, meaning]) => (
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
      <p class="hint">{machine.padHelp}</p>
    </section>
  );
}
