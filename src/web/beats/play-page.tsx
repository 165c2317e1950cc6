import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BOTS, type Problem } from "../../beats/index.ts";
import { Field } from "../kit/field.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { problemOf } from "../kit/problems.ts";
import { attempt } from "../kit/toasts.tsx";
import { inAppWords, useEngine } from "./engine.ts";
import { GamePicker } from "./game-picker.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import type { Throw } from "./worker.ts";
import type { Workspace } from "./workspace.ts";

const MOST_KEYS = 9;

export function PlayPage({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const engine = useEngine();
  const [opponent, setOpponent] = useState("champion");
  const [restarts, setRestarts] = useState(0);
  const [{ moves, problem }, setTable] = useState<{ moves?: readonly string[]; problem?: Problem }>({});
  const [throws, setThrows] = useState<readonly Throw[]>([]);

  useEffect(() => {
    if (engine.busy) engine.stop();
    setThrows([]);
    setTable({});
    engine.call("startMatch", workspace, opponent, Math.floor(Math.random() * 2 ** 32)).then(
      (names) => setTable({ moves: names }),
      (error: unknown) => problemOf(error).code !== "cancelled" && setTable({ problem: inAppWords(problemOf(error)) }),
    );
  }, [workspace, opponent, restarts]);

  const play = (move: string): unknown =>
    attempt(async () => {
      const played = await engine.call("play", move);
      if (played) setThrows((earlier) => [...earlier, played]);
    });

  return (
    <div class="beats-play stack">
      <div class="row fields beats-pair">
        <GamePicker workspace={workspace} />
        <Field label="Opponent">
          <select value={opponent} onChange={(event) => setOpponent(event.currentTarget.value)}>
            {BOTS.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <button type="button" class="button" onClick={() => setRestarts(restarts + 1)}>
          New match
        </button>
      </div>
      <p class="hint">{BOTS.find(({ name }) => name === opponent)?.description}. It never sees your move first.</p>
      {problem ? (
        <ProblemList problems={[problem]} />
      ) : (
        <section class="card stack" aria-label="Match">
          <Scoreboard opponent={opponent} throws={throws} />
          {moves && <MoveButtons moves={moves} onPlay={play} />}
        </section>
      )}
    </div>
  );
}

function MoveButtons({
  moves,
  onPlay,
}: {
  readonly moves: readonly string[];
  onPlay(move: string): void;
}): JSX.Element {
  const hasKeys = moves.length <= MOST_KEYS;
  useEffect(() => {
    const press = ({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
      const move = hasKeys && /^\d$/.test(key) ? moves[Number(key) - 1] : undefined;
      const isTyping = target instanceof Element && target.closest("input, dialog");
      if (move !== undefined && !(ctrlKey || metaKey || altKey || repeat || isTyping)) onPlay(move);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [moves]);
  return (
    <div class="beats-moves">
      {moves.map((move, index) => (
        <button
          key={move}
          type="button"
          class={hasKeys ? "button large" : "button"}
          aria-label={move}
          aria-keyshortcuts={hasKeys ? String(index + 1) : undefined}
          onClick={() => onPlay(move)}
        >
          {move}
          {hasKeys && <kbd>{index + 1}</kbd>}
        </button>
      ))}
    </div>
  );
}
