import type { JSX } from "preact";
import type { CommonStatus, GameTypes } from "../../arcade/rules.ts";
import type { Show } from "./cabinet.ts";
import type { CabinetProps } from "./monitor.tsx";
import { formatScores } from "./saved-games.ts";

/** The game in figures, which a screen reader can read and which do not wrap as the screen does. */
export function ScoreCard<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element | null {
  const show = cabinet.show.value;
  const status = cabinet.status.value;
  if (!status) return null;
  const { scores, wave, lives, over } = status;
  return (
    <section class="card stack" aria-label="This game">
      <div class="row spread">
        <h2 class="arcade-title" aria-live="polite">
          {show.kind === "watch" ? cabinet.records.games.value?.title : titleOf(show, status)}
        </h2>
        {(show.kind === "attract" || (show.kind === "play" && over)) && (
          <button type="button" class="button small" onClick={() => cabinet.watchLastGame()}>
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

function titleOf<T extends GameTypes>(show: Show<T>, { over, scores, player }: CommonStatus): string {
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

function Remark<T extends GameTypes>({ show }: { readonly show: Show<T> }): JSX.Element | null {
  if (show.kind === "watch") {
    const points = formatScores(show.playback.result.scores);
    const practice = show.game.settings.practice ? ", in practice" : "";
    return <p class="hint">{`Checked from its inputs: it ends with ${points} points${practice}.`}</p>;
  }
  if (show.kind === "attract" || show.label.isRanked) return null;
  return <p class="hint">A practice game, or one that you took over, does not enter the high scores.</p>;
}
