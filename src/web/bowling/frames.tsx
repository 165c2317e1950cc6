import type { JSX } from "preact";
import { type Game, RULES } from "../../bowling/index.ts";
import { boxesOf, FRAME_NUMBERS, isPenalised } from "../../render/bowling/sheet-rows.ts";

interface FramesProps {
  readonly game: Game;
  /** Whose game it is, for those who cannot see the sheet. */
  readonly name: string;
  readonly isUp?: boolean;
  /** Makes each frame that has a ball a button. */
  onFrame?(frame: number): void;
}

/** One game's ten frames, as on a paper sheet. */
export function Frames({ game, name, isUp, onFrame }: FramesProps): JSX.Element {
  return (
    <ol class="bowling-frames" data-balls={RULES[game.rules].ballsPerFrame} aria-label={`Frames for ${name}`}>
      {FRAME_NUMBERS.map((frame) => {
        const boxes = boxesOf(game, frame);
        const isCurrent = isUp && game.next?.frame === frame;
        const running = game.running[frame - 1];
        const marks = boxes
          .map(({ mark, ball }) => (isPenalised(ball, game) ? `${mark} foul` : mark))
          .join(" ")
          .trim();
        const content = (
          <>
            <span class="bowling-boxes">
              {boxes.map(({ mark, ball }, place) => (
                <span key={place} class={isCurrent && game.next?.ball === place + 1 ? "due" : ball?.outcome}>
                  {ball?.split ? (
                    <span class="bowling-split" title="Split">
                      {mark}
                    </span>
                  ) : mark === "-" ? (
                    "–"
                  ) : (
                    mark
                  )}
                </span>
              ))}
            </span>
            <span class="bowling-running">
              <span>
                {running}
                {boxes.map(
                  ({ ball }, place) =>
                    isPenalised(ball, game) && (
                      <sup key={place} class="bowling-foul" title={`A foul with ball ${place + 1}`}>
                        F
                      </sup>
                    ),
                )}
              </span>
            </span>
          </>
        );
        return (
          <li key={frame} aria-current={isCurrent ? "step" : undefined}>
            {onFrame && marks ? (
              <button
                type="button"
                aria-label={`${marks}${running === null ? "" : `, ${running}`}. Correct frame ${frame} for ${name}`}
                onClick={() => onFrame(frame)}
              >
                {content}
              </button>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function FrameNumbers(): JSX.Element {
  return (
    <div class="bowling-frame-numbers" aria-hidden="true">
      {FRAME_NUMBERS.map((frame) => (
        <span key={frame}>{frame}</span>
      ))}
    </div>
  );
}

/** What five-pin's fouls take off the total, which is otherwise the last frame's. */
export function Penalty({ game: { penalty } }: { readonly game: Game }): JSX.Element | null {
  return penalty > 0 ? <span class="hint">Fouls −{penalty}</span> : null;
}
