import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BallDetail, describeLeave, type Game } from "../../../bowling/index.ts";
import { leaveKind } from "../../../render/bowling/rates.ts";
import { pinPlaces } from "../pin-places.ts";
import { clearingName } from "./count-keys.tsx";

interface PinDeckProps {
  readonly game: Game;
  /** The pins that stood before the ball. */
  readonly up: readonly number[];
  onBall(ball: BallDetail): void;
}

export function PinDeck({ game, up, onBall }: PinDeckProps): JSX.Element {
  // The choice is tied to its game, so that an undo or another tab's ball clears it.
  const [choice, setChoice] = useState({ game, pins: [] as readonly number[] });
  const left = choice.game === game ? choice.pins : [];
  const toggle = (pin: number): void =>
    setChoice({ game, pins: left.includes(pin) ? left.filter((other) => other !== pin) : [...left, pin] });
  const leave = describeLeave(left, game);
  const caption =
    left.length === 0 ? "Tap the pins left standing" : (game.next?.first && leaveKind(leave)) || leave.pins.join("-");
  return (
    <div class="bowling-keys" data-keys="pins">
      <div class="bowling-deck">
        {pinPlaces(game.rules).map(({ pin, across, row, label }) => (
          <button
            key={pin}
            type="button"
            style={`--across: ${across}; --row: ${row}`}
            aria-label={label === pin ? `Pin ${pin}` : `Pin ${pin}, worth ${label}`}
            aria-pressed={left.includes(pin)}
            disabled={!up.includes(pin)}
            onClick={() => toggle(pin)}
          >
            {label}
          </button>
        ))}
        <p aria-live="polite">{caption}</p>
      </div>
      <button type="button" class="button word" onClick={() => onBall({ standing: up })}>
        Miss
      </button>
      <button type="button" class="button primary word" onClick={() => onBall({ standing: leave.pins })}>
        {left.length === 0 ? clearingName(game) : `${left.length} left`}
      </button>
    </div>
  );
}
