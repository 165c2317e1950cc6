import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, IconButton } from "../../kit/icon.tsx";
import { attempt, dismissErrors } from "../../kit/toasts.tsx";
import { chooseSpeed, step, stepBack, toggleRunning } from "../actions/running.ts";
import { preferences } from "../documents.ts";
import { ICONS } from "../icons.ts";
import type { Status } from "../session/protocol.ts";
import { SPEEDS, speedNamed } from "../speeds.ts";
import { useBoard } from "../state.ts";

export function Transport({ status }: { readonly status: Status }): JSX.Element {
  const board = useBoard();
  return (
    <div class="life-bar life-transport">
      <div class="life-group">
        <Backwards status={status} />
        <button type="button" class="button primary life-run" title="Enter" onClick={() => toggleRunning(board)}>
          <Icon name={status.goal ? "pause" : "play"} />
          {status.goal ? "Stop" : "Run"}
        </button>
        <IconButton name="step" label="Step" shortcut="Space" onClick={() => step(board)} />
      </div>
      <select
        aria-label="Speed"
        value={preferences.value.speed}
        onChange={(event) => chooseSpeed(board, speedNamed(event.currentTarget.value))}
      >
        {SPEEDS.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </select>
      <GoTo />
    </div>
  );
}

function Backwards({ status }: { readonly status: Status }): JSX.Element {
  const board = useBoard();
  const isAtStart = board.reading.value?.generation === status.firstGeneration;
  return (
    <>
      <IconButton
        path={ICONS.rewind}
        label="Rewind"
        shortcut="R"
        disabled={isAtStart}
        onClick={() => board.tell("edit", { kind: "rewind" })}
      />
      <IconButton
        path={ICONS.stepBack}
        label="Step back"
        shortcut="B"
        disabled={isAtStart}
        onClick={() => stepBack(board)}
      />
    </>
  );
}

function GoTo(): JSX.Element {
  const board = useBoard();
  const [text, setText] = useState("");
  const go = (event: Event): void => {
    event.preventDefault();
    dismissErrors();
    void attempt(() => board.engine.call("goTo", text));
  };
  return (
    <form class="life-go-to" onSubmit={go}>
      <label for="life-go-to">Go to generation</label>
      <input
        id="life-go-to"
        required
        autocomplete="off"
        autocapitalize="off"
        placeholder="1e12, 2^64, +100"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Go
      </button>
    </form>
  );
}
