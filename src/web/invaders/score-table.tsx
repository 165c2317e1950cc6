import type { JSX } from "preact";
import { parseReplay } from "../../invaders/index.ts";
import { IconButton } from "../kit/icon.tsx";
import { useObserved } from "../kit/observable.ts";
import { useStore } from "../kit/store.ts";
import { attempt } from "../kit/toasts.tsx";
import { type HighScore, highScores } from "./high-scores.ts";
import type { CabinetProps } from "./monitor.tsx";

function nameOf({ name }: HighScore): string {
  return name.trim() || "Player 1";
}

export function ScoreTable({ cabinet }: CabinetProps): JSX.Element {
  const table = useStore(highScores);
  const latest = useObserved(cabinet.latestEntry);
  const watch = (entry: HighScore): Promise<void> =>
    attempt(() => cabinet.watch(parseReplay(entry.replay), nameOf(entry)));
  return (
    <section class="card stack" aria-label="High scores">
      <h2>High scores</h2>
      {table.length === 0 ? (
        <p class="muted">Your ten best games will stand here, each with its replay.</p>
      ) : (
        <table class="table invaders-scores">
          <thead class="visually-hidden">
            <tr>
              <th>Place</th>
              <th>Name</th>
              <th>Score</th>
              <th>Replay</th>
            </tr>
          </thead>
          <tbody>
            {table.map((entry, index) => (
              <tr key={entry.id} class={latest && entry.id.startsWith(latest) ? "highlight" : undefined}>
                <td class="number muted">{index + 1}</td>
                <td class="invaders-name">{nameOf(entry)}</td>
                <td class="number">{entry.score.toLocaleString()}</td>
                <td>
                  <IconButton
                    name="play"
                    label={`Watch game ${index + 1}`}
                    class="quiet small"
                    onClick={() => watch(entry)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
