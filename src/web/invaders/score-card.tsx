import type { JSX } from "preact";
import type { GameStatus } from "../../invaders/index.ts";
import { useObserved } from "../kit/observable.ts";
import type { Show } from "./cabinet.ts";
import type { CabinetProps } from "./monitor.tsx";

/** The game in figures, which a screen reader can read and which do not wrap at 10,000. */
export function ScoreCard({ cabinet }: CabinetProps): JSX.Element | null {
  const show = useObserved(cabinet.show);
  const status = useObserved(cabinet.status);
  if (!status) return null;
  const { scores, wave, lives, over } = status;
  const watchLast = (): void => {
    const { replay } = cabinet;
    if (replay) cabinet.watch(replay, "Your last game");
  };
  return (
    <section class="card stack" aria-label="This game">
      <div class="row spread">
        <h2 class="invaders-title" aria-live="polite">
          {titleOf(show, status)}
        </h2>
        {(show.kind === "attract" || (show.kind === "play" && over)) && (
          <button type="button" class="button small" onClick={watchLast}>
            Watch it again
          </button>
        )}
      </div>
      <dl class="figures">
        {scores.map((score, index) => (
          <Figure key={index} name={scores.length > 1 ? `Player ${index + 1}` : "Score"} value={score} />
        ))}
        <Figure name="Wave" value={wave} />
        <Figure name="Lives" value={lives} />
      </dl>
      <Remark show={show} />
    </section>
  );
}

function titleOf(show: Show, { over, scores, player }: GameStatus): string {
  if (show.kind === "watch") return show.title;
  if (over || show.kind === "attract") return "Game over";
  return scores.length > 1 ? `Player ${player} is up` : "In play";
}

function Figure({ name, value }: { readonly name: string; readonly value: number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value.toLocaleString()}</dd>
    </div>
  );
}

function Remark({ show }: { readonly show: Show }): JSX.Element | null {
  if (show.kind === "watch") {
    const points = show.playback.result.scores.map((score) => score.toLocaleString()).join(" and ");
    const practice = show.replay.settings.practice ? ", in practice" : "";
    return <p class="hint">{`Checked from its inputs: it ends with ${points} points${practice}.`}</p>;
  }
  if (show.kind === "attract" || show.id !== undefined) return null;
  return <p class="hint">A practice game, or one that you took over, does not enter the high scores.</p>;
}
