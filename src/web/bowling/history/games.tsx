import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord } from "../../../bowling/index.ts";
import { sheetRow } from "../../../render/bowling/sheet-rows.ts";
import { IconButton } from "../../kit/icon.tsx";
import { notify } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { Frames, Penalty } from "../frames.tsx";
import { CorrectDialog } from "../lane/correct-dialog.tsx";
import { withCorrection } from "./changes.ts";
import { editGames, replaceGame } from "./document.ts";
import { GameDialog } from "./game-dialog.tsx";

const PAGE = 6;

/** The latest first. */
export function Games({ games }: { readonly games: readonly GameRecord[] }): JSX.Element {
  const [count, setCount] = useState(PAGE);
  const latest = games.toSorted((a, b) => (a.date ?? "").localeCompare(b.date ?? "")).reverse();
  return (
    <section class="card stack">
      <h3>Games</h3>
      <ul class="bowling-games">
        {latest.slice(0, count).map((record) => (
          <GameItem key={record.id} record={record} />
        ))}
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

function GameItem({ record }: { readonly record: GameRecord }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const [frame, setFrame] = useState<number>();
  const { title, subtitle, game, total } = sheetRow(record);
  const remove = (): void => {
    editGames(`Delete the game of ${total}`, (games) => games.filter(({ id }) => id !== record.id));
    notify(`Deleted the game of ${total}. Undo brings it back.`);
  };
  return (
    <li class="bowling-line">
      <div class="bowling-line-head">
        <span>{subtitle || title || "Game"}</span>
        <span class="grow">
          {!record.finished && (
            <span class="badge">{record.framesBowled ? `${record.framesBowled} frames` : "Unfinished"}</span>
          )}
        </span>
        {game && <Penalty game={game} />}
        <span class="bowling-total">{total}</span>
        <IconButton name="edit" label={`Change the game of ${total}`} onClick={() => setEditing(true)} />
        <IconButton name="trash" label={`Delete the game of ${total}`} onClick={remove} />
      </div>
      {game && <Frames game={game} name={title} onFrame={setFrame} />}
      {game && frame && (
        <CorrectDialog
          name={title || "Game"}
          game={game}
          frame={frame}
          onCorrect={(correction) => replaceGame(`Correct the game of ${total}`, withCorrection(record, correction))}
          onClose={() => setFrame(undefined)}
        />
      )}
      {isEditing && <GameDialog record={record} onClose={() => setEditing(false)} />}
    </li>
  );
}
