import type { JSX } from "preact";
import type { GameTypes } from "../../arcade/rules.ts";
import { IconButton } from "../kit/icon.tsx";
import { attempt } from "../kit/toasts.tsx";
import { type HighScore, isFromGame, nameOf } from "./high-scores.ts";
import type { CabinetProps } from "./monitor.tsx";

export function ScoreTable<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const { records } = cabinet;
  const table = records.highScores.value;
  const watch = (entry: HighScore): Promise<void> =>
    attempt(() => cabinet.open(entry.replay, nameOf(entry), "repeatable"));
  const rename = (entry: HighScore): void => {
    cabinet.pause();
    records.askToRename(entry);
  };
  return (
    <section class="card stack" aria-label="High scores">
      <h2>High scores</h2>
      {table.length === 0 ? (
        <p class="muted">Your ten best games will stand here, each with its replay.</p>
      ) : (
        <table class="table arcade-scores">
          <thead class="visually-hidden">
            <tr>
              <th>Place</th>
              <th>Name</th>
              <th>Score</th>
              <th>Actions</th>
            </tr>
          </thead>
          <tbody>
            {table.map((entry, index) => (
              <tr key={entry.id} class={isFromGame(entry, records.games.value?.id) ? "highlight" : undefined}>
                <td class="number muted">{index + 1}</td>
                <td class="arcade-name">{nameOf(entry)}</td>
                <td class="number">{entry.score.toLocaleString()}</td>
                <td class="arcade-row-actions">
                  <IconButton
                    name="edit"
                    label={`Change the name on game ${index + 1}`}
                    class="quiet small"
                    onClick={() => rename(entry)}
                  />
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
