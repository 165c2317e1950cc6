import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BowlerStats, RulesName } from "../../../bowling/index.ts";
import { leaveKind, percent } from "../../../render/bowling/rates.ts";
import { Button } from "../button.tsx";
import { pinPlaces } from "../pin-places.ts";

const SHOWN_AT_FIRST = 12;

export function Leaves({ stats: { leaves, rules } }: { readonly stats: BowlerStats }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="card stack">
      <h3>Leaves</h3>
      {leaves.length === 0 && (
        <p class="muted">Score by the pins left standing, and each leave will show here with how often it is spared.</p>
      )}
      <ul class="bowling-leaves">
        {(showsAll ? leaves : leaves.slice(0, SHOWN_AT_FIRST)).map((leave) => (
          <li key={leave.pins.join()} class={leave.split ? "split" : undefined}>
            <PinDiagram pins={leave.pins} rules={rules} />
            <strong>{percent(leave.spares, leave.chances)}</strong>
            <span class="hint">
              {leave.spares} of {leave.chances} spared
            </span>
            <span class="hint">{leaveKind(leave)}</span>
          </li>
        ))}
      </ul>
      {!showsAll && leaves.length > SHOWN_AT_FIRST && (
        <div>
          <Button look="small" onClick={() => setShowsAll(true)}>
            Show all {leaves.length} leaves
          </Button>
        </div>
      )}
    </section>
  );
}

function PinDiagram({ pins, rules }: { readonly pins: readonly number[]; readonly rules: RulesName }): JSX.Element {
  return (
    <svg viewBox="-10 -10 80 72" role="img" aria-label={`Leave ${pins.join("-")}`}>
      {pinPlaces(rules).map(({ pin, across, row, label }) => (
        <g
          key={pin}
          class={pins.includes(pin) ? "standing" : undefined}
          transform={`translate(${across * 10} ${row * 17.3})`}
        >
          <circle r={pins.includes(pin) ? 9 : 4} />
          {pins.includes(pin) && <text y="3.7">{label}</text>}
        </g>
      ))}
    </svg>
  );
}
