import type { JSX } from "preact";
import { type BallDetail, type Game, type NextBall, scoreGame } from "../../../bowling/index.ts";

const CLEARING = { strike: "Strike", spare: "Spare", ten: "All down", "pins-left": "" } as const;

/** What a ball that takes all the pins would be called. */
export function clearingName(game: Game): string {
  const cleared = scoreGame([...game.frames.flat(), game.next?.counts.at(-1) ?? 0], game);
  return CLEARING[cleared.frames.at(-1)?.at(-1)?.outcome ?? "pins-left"];
}

interface CountKeysProps {
  readonly game: Game;
  readonly next: NextBall;
  onBall(ball: BallDetail): void;
}

/** Keys keep their places from ball to ball, so that a thumb learns them. */
export function CountKeys({ game, next: { counts }, onBall }: CountKeysProps): JSX.Element {
  const keys = scoreGame([], game).next?.counts.slice(1, -1) ?? [];
  return (
    <div class="bowling-keys" data-keys={keys.length}>
      {keys.map((count) => (
        <button
          key={count}
          type="button"
          class="button"
          disabled={!counts.includes(count)}
          onClick={() => onBall({ count })}
        >
          {count}
        </button>
      ))}
      <button type="button" class="button word" onClick={() => onBall({ count: 0 })}>
        Miss
      </button>
      <button type="button" class="button primary word" onClick={() => onBall({ count: counts.at(-1) })}>
        {clearingName(game)}
      </button>
    </div>
  );
}
