import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord } from "../../../bowling/index.ts";
import { sheetRow } from "../../../render/bowling/sheet-rows.ts";
import { IconButton } from "../../kit/icon.tsx";
import { notify } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { Frames } from "../frames.tsx";
import { historyStore, removeFromHistory } from "./store.ts";

const PAGE = 6;

/** The latest first. A game that is still on the lane is changed there, not here. */
export function Games({
  games,
  onLane,
}: {
  readonly games: readonly GameRecord[];
  readonly onLane: readonly GameRecord[];
}): JSX.Element {
  const [count, setCount] = useState(PAGE);
  const latest = games.toSorted((a, b) => (a.date ?? "").localeCompare(b.date ?? "")).reverse();
  return (
    <section class="card stack">
      <h3>Games</h3>
      <ul class="bowling-games">
        {latest.slice(0, count).map((record, index) => {
          const { title, subtitle, game, total } = sheetRow(record);
          return (
            <li key={index} class="bowling-line">
              <div class="bowling-line-head">
                <span>{subtitle || title || "Game"}</span>
                <span class="grow">{!record.finished && <span class="badge">Unfinished</span>}</span>
                <span class="bowling-total">{total}</span>
                {!onLane.includes(record) && (
                  <IconButton name="trash" label={`Delete the game of ${total}`} onClick={() => remove(record)} />
                )}
              </div>
              {game && <Frames game={game} name={title} />}
            </li>
          );
        })}
      </ul>
      {count < games.length && (
        <div>
          <Button look="small" onClick={() => setCount(count + 4 * PAGE)}>
            Show earlier games
          </Button>
        </div>
      )}
    </section>
  );
}

function remove(game: GameRecord): void {
  removeFromHistory(game);
  notify(`Deleted the game of ${game.total}.`, {
    label: "Undo",
    run: () => historyStore.update((history) => [...history, game]),
  });
}
