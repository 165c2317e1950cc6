import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BallDetail, type Card, type Lane, neededFor, RULES } from "../../../bowling/index.ts";
import { describeNeeded } from "../../../render/bowling/needed.ts";
import { DocumentsButton } from "../../kit/document-list.tsx";
import { Choice } from "../../kit/field.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { UndoButtons } from "../../kit/undo-buttons.tsx";
import { Button } from "../button.tsx";
import { fileSession } from "../history/document.ts";
import { BoardView } from "./board.tsx";
import { BowlersDialog } from "./bowlers-dialog.tsx";
import { CorrectDialog } from "./correct-dialog.tsx";
import { laneOf, type Session, send, sessions, setEnded } from "./document.ts";
import { useBallKeys } from "./keys.ts";
import { Pad } from "./pad.tsx";
import { useWakeLock } from "./wake-lock.ts";

export function SessionView({ session }: { readonly session: Session }): JSX.Element {
  const [correcting, setCorrecting] = useState<{ name: string; frame: number }>();
  const [isChangingBowlers, setChangingBowlers] = useState(false);
  // An earlier game stays on the board only until the lane moves on.
  const [looking, setLooking] = useState<{ game: number; next: string }>();
  const lane = laneOf(session);
  const { boards, board, turn } = lane;
  const next = JSON.stringify([board.game, turn]);
  const shown = (looking?.next === next && boards[looking.game - 1]) || board;
  const up = board.cards.find(({ bowlers }) => turn && bowlers.includes(turn.bowler));
  const corrected = shown.cards.find(({ name }) => name === correcting?.name);
  const bowl = (ball: BallDetail): void =>
    void attempt(() =>
      send(`${turn?.bowler}, frame ${turn?.frame}, ball ${turn?.ball}`, {
        type: "ball",
        ...ball,
        bowler: turn?.bowler,
      }),
    );
  const end = (): void => {
    fileSession(session);
    setEnded(true);
  };
  useBallKeys(turn, { bowl, undo: () => sessions.undo() });
  useWakeLock();

  return (
    <div class="bowling-lane">
      <div class="stack">
        <div class="row tight">
          <p class="eyebrow grow">
            {RULES[lane.setup.rules].title} · Game {shown.game}
          </p>
          <Button look="small" onClick={() => setChangingBowlers(true)}>
            Bowlers
          </Button>
          <Button look="small" onClick={end}>
            End session
          </Button>
        </div>
        {boards.length > 1 && (
          <Choice<number>
            label="The game on the board"
            value={shown.game}
            options={boards.map(({ game }) => ({ value: game, label: `Game ${game}` }))}
            onChange={(game) => setLooking({ game, next })}
          />
        )}
        <BoardView board={shown} up={up} onFrame={({ name }, frame) => setCorrecting({ name, frame })} />
        <p class="hint no-print">Choose any frame to correct it. Each ball is saved as you go.</p>
        {up && <Target card={up} />}
        <div class="no-print">
          <DocumentsButton documents={sessions} title="Your sessions" class="button small" />
        </div>
      </div>
      <section class="card bowling-console no-print" aria-label="Next ball">
        <h2 aria-live="polite">
          {turn ? turn.bowler : outcomeOf(lane)}{" "}
          <small>{turn ? `Frame ${turn.frame}, ball ${turn.ball}` : "Game over"}</small>
        </h2>
        {up ? (
          <Pad game={up.game} onBall={bowl}>
            <UndoButtons documents={sessions} />
          </Pad>
        ) : (
          <div class="row">
            <Button look="primary large grow" onClick={() => attempt(() => send("Next game", { type: "new-game" }))}>
              Next game
            </Button>
            <UndoButtons documents={sessions} />
          </div>
        )}
        <p class="hint bowling-key-hint">
          Or type <kbd>0</kbd>–<kbd>9</kbd>, <kbd>X</kbd> or <kbd>/</kbd>. <kbd>Backspace</kbd> undoes.
        </p>
      </section>
      {correcting && corrected && (
        <CorrectDialog
          name={corrected.name}
          game={corrected.game}
          frame={correcting.frame}
          onCorrect={(correction) =>
            send(`Correct frame ${correction.frame} for ${corrected.name}`, { ...correction, game: shown.game })
          }
          onClose={() => setCorrecting(undefined)}
        />
      )}
      {isChangingBowlers && <BowlersDialog lane={lane} onClose={() => setChangingBowlers(false)} />}
    </div>
  );
}

function outcomeOf({ board: { cards, teams } }: Lane): string {
  const sides = teams.length > 0 ? teams : cards.map(({ name, game }) => ({ name, total: game.total }));
  const best = Math.max(...sides.map(({ total }) => total));
  const winners = sides.filter(({ total }) => total === best).map(({ name }) => name);
  if (sides.length === 1) return `${winners[0]}: ${best}`;
  return winners.length === 1 ? `${winners[0]} won with ${best}` : `A tie at ${best}`;
}

function Target({ card: { name, game } }: { readonly card: Card }): JSX.Element {
  const [text, setText] = useState("");
  const target = /^\d{1,3}$/.test(text) ? Number(text) : undefined;
  return (
    <div class="row bowling-target no-print">
      <label class="row">
        What does {name} need for
        <input
          inputMode="numeric"
          placeholder="200"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <output>{target !== undefined && describeNeeded(neededFor(game, target), target)}</output>
    </div>
  );
}
