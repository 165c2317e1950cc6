import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { BOTS, type Problem } from "../../beats/index.ts";
import { Field } from "../kit/field.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { problemOf } from "../kit/problems.ts";
import { attempt } from "../kit/toasts.tsx";
import { useEngine } from "./engine.ts";
import { GamePicker } from "./game-picker.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import type { MatchRecord, MatchState } from "./worker.ts";
import { keptWithGame, type Workspace } from "./workspace.ts";

const MOST_KEYS = 9;

const Round = v.object({ first: v.string(), second: v.string(), outcome: v.number() });
const Opponent = v.picklist(BOTS.map(({ name }) => name));
const match = keptWithGame<MatchRecord>(
  "match",
  v.object({ opponent: Opponent, seed: v.number(), rounds: v.array(Round) }),
);

function newMatch(opponent = "champion"): MatchRecord {
  return { opponent, seed: Math.floor(Math.random() * 2 ** 32), rounds: [] };
}

export function PlayPage({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const { engine } = useEngine();
  // A match is stored from its first throw, so that a mere look at a sample stores nothing.
  const [unplayed, setUnplayed] = useState(() => newMatch(match.value?.opponent));
  const record = match.value ?? unplayed;
  const { opponent, seed } = record;
  const [{ moves, throws = [], problem }, setState] = useState<Partial<MatchState> & { problem?: Problem }>({});
  const played = useRef<MatchRecord["rounds"]>([]);

  useEffect(() => {
    if (engine.busy) engine.stop();
    setState({});
    engine.call("startMatch", workspace, record).then(
      (state) => {
        played.current = record.rounds.slice(0, state.throws.length);
        setState(state);
      },
      (error: unknown) => problemOf(error).code !== "cancelled" && setState({ problem: problemOf(error) }),
    );
  }, [workspace, seed]);

  const restart = (against: string): void => {
    match.value = undefined;
    setUnplayed(newMatch(against));
  };
  const play = (move: string): unknown =>
    attempt(async () => {
      const last = await engine.call("play", move);
      if (!last) return;
      const { story: _, ...round } = last;
      played.current = [...played.current, round];
      match.value = { opponent, seed, rounds: played.current };
      setState((state) => ({ ...state, throws: [...(state.throws ?? []), last] }));
    });

  return (
    <div class="beats-play stack">
      <div class="row fields beats-pair">
        <GamePicker workspace={workspace} />
        <Field label="Opponent">
          <select value={opponent} onChange={(event) => restart(event.currentTarget.value)}>
            {BOTS.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <button type="button" class="button" onClick={() => restart(opponent)}>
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
