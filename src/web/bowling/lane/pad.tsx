import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type BallDetail, type Game, RULES } from "../../../bowling/index.ts";
import { Choice } from "../../kit/field.tsx";
import { Preference } from "../../kit/storage/preference.ts";
import { CountKeys } from "./count-keys.tsx";
import { PinDeck } from "./pin-deck.tsx";

type Entry = "count" | "pins";

const entry = new Preference<Entry>("bowling.entry", {
  version: 1,
  empty: "count",
  parse: (stored) => (stored === "pins" ? "pins" : "count"),
});

const ENTRIES = [
  { value: "count", label: "Count" },
  { value: "pins", label: "Pins left" },
] as const;

interface PadProps {
  /** The game that the ball will be added to. */
  readonly game: Game;
  onBall(ball: BallDetail): void;
  readonly children?: JSX.Element;
}

/** Takes one ball, and offers only those that the game allows. */
export function Pad({ game, onBall, children }: PadProps): JSX.Element | null {
  const [isFoul, setFoul] = useState(false);
  const pad = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  // The key that was just pressed may be illegal now, and a disabled key drops the focus.
  useLayoutEffect(() => {
    const isLost = !pad.current?.querySelector(":focus:enabled");
    if (hadFocus.current && isLost) pad.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    hadFocus.current = false;
  });
  if (!game.next) return null;

  const take = (ball: BallDetail): void => {
    hadFocus.current = pad.current?.contains(document.activeElement) ?? false;
    setFoul(false);
    onBall(isFoul ? { ...ball, foul: true } : ball);
  };
  // In five-pin a foul's pins count, so the ball still has to be entered.
  const foulHasPins = RULES[game.rules].foulPenalty > 0;
  const foul = (): void => (foulHasPins ? setFoul(!isFoul) : take({ foul: true }));
  return (
    <div class="bowling-pad" ref={pad}>
      <div class="row spread tight">
        <Choice
          label="Enter a ball by"
          value={entry.value}
          options={ENTRIES}
          onChange={(choice) => {
            entry.value = choice;
          }}
        />
        <div class="row tight">
          <button type="button" class="button" aria-pressed={foulHasPins ? isFoul : undefined} onClick={foul}>
            Foul
          </button>
          {children}
        </div>
      </div>
      {entry.value === "pins" && game.next.standing ? (
        <PinDeck game={game} up={game.next.standing} onBall={take} />
      ) : (
        <CountKeys game={game} next={game.next} onBall={take} />
      )}
    </div>
  );
}
