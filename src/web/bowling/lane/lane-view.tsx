import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type BallDetail, type Card, type Lane, type LaneSetup, neededFor, RULES } from "../../../bowling/index.ts";
import { describeNeeded } from "../../../render/bowling/needed.ts";
import { IconButton } from "../../kit/icon.tsx";
import { navigate } from "../../kit/route.ts";
import { attempt, notify } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { BoardView } from "./board.tsx";
import { BowlersDialog } from "./bowlers-dialog.tsx";
import { CorrectDialog } from "./correct-dialog.tsx";
import { useBallKeys } from "./keys.ts";
import { Pad } from "./pad.tsx";
import { Setup } from "./setup.tsx";
import { endSession, send, useLane } from "./store.ts";

export function LaneView(): JSX.Element {
  const lane = useLane();
  // Whoever has just finished is likely to bowl again.
  const lastSetup = useRef<LaneSetup | undefined>(undefined);
  if (lane) lastSetup.current = lane.setup;
  return lane ? <Session lane={lane} /> : <Setup last={lastSetup.current} />;
}

function Session({ lane }: { readonly lane: Lane }): JSX.Element {
  const [correcting, setCorrecting] = useState<{ name: string; frame: number }>();
  const [isChangingBowlers, setChangingBowlers] = useState(false);
  const { board, turn } = lane;
  const up = board.cards.find(({ bowlers }) => turn && bowlers.includes(turn.bowler));
  const corrected = board.cards.find(({ name }) => name === correcting?.name);
  // Naming the bowler keeps a tab that is behind from scoring for the wrong one.
  const bowl = (ball: BallDetail): void => void attempt(() => send({ type: "ball", ...ball, bowler: turn?.bowler }));
  const undo = (): void => void (lane.canUndo && attempt(() => send({ type: "undo" })));
  useBallKeys(turn, { bowl, undo });
  const undoButton = (
    <IconButton name="undo" label="Undo" shortcut="Backspace" class="" disabled={!lane.canUndo} onClick={undo} />
  );

  return (
    <div class="bowling-lane">
      <div class="stack">
        <div class="row tight">
          <p class="eyebrow grow">
            {RULES[lane.setup.rules].title} · Game {board.game}
          </p>
          <Button look="small" onClick={() => setChangingBowlers(true)}>
            Bowlers
          </Button>
          <Button look="small" onClick={() => finish(lane)}>
            End session
          </Button>
        </div>
        <BoardView board={board} up={up} onFrame={({ name }, frame) => setCorrecting({ name, frame })} />
        <p class="hint no-print">Choose any frame to correct it. Each ball is saved as you go.</p>
        {up && <Target card={up} />}
      </div>
      <section class="card bowling-console no-print" aria-label="Next ball">
        <h2 aria-live="polite">
          {turn ? turn.bowler : outcomeOf(lane)}{" "}
          <small>{turn ? `Frame ${turn.frame}, ball ${turn.ball}` : "Game over"}</small>
        </h2>
        {up ? (
          <Pad game={up.game} onBall={bowl}>
            {undoButton}
          </Pad>
        ) : (
          <div class="row">
            <Button look="primary large grow" onClick={() => attempt(() => send({ type: "new-game" }))}>
              Next game
            </Button>
            {undoButton}
          </div>
        )}
        <p class="hint bowling-key-hint">
          Or type <kbd>0</kbd>–<kbd>9</kbd>, <kbd>X</kbd> or <kbd>/</kbd>. <kbd>Backspace</kbd> undoes.
        </p>
      </section>
      {correcting && corrected && (
        <CorrectDialog card={corrected} frame={correcting.frame} onClose={() => setCorrecting(undefined)} />
      )}
      {isChangingBowlers && <BowlersDialog lane={lane} onClose={() => setChangingBowlers(false)} />}
    </div>
  );
}

function finish(lane: Lane): void {
  if (endSession(lane) && lane.records.length > 0) {
    notify("The games are in your history.", { label: "Show", run: () => navigate("#/bowling/history") });
  }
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
