import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../arcade/rules.ts";
import { Icon } from "../kit/icon.tsx";
import { attempt } from "../kit/toasts.tsx";
import { huntersGame } from "./bot-game.ts";
import type { CabinetProps } from "./monitor.tsx";
import { Transport } from "./transport.tsx";

/** The controls under the screen, which follow what is on it. */
export function Deck<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const show = cabinet.show.value;
  const isOver = useComputed(() => cabinet.status.value?.over).value;
  return (
    <div class="arcade-deck">
      {show.kind === "watch" ? (
        <Transport cabinet={cabinet} length={show.playback.result.frame} />
      ) : show.kind === "play" && !isOver ? (
        <GameControls cabinet={cabinet} />
      ) : (
        <Menu cabinet={cabinet} />
      )}
      {cabinet.isSoundBlocked.value && <p class="arcade-sound-hint">For sound, this browser needs a click or a key.</p>}
    </div>
  );
}

function Menu<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const [isBotBusy, setBotBusy] = useState(false);
  const watchBot = async (): Promise<void> => {
    setBotBusy(true);
    const replay = await huntersGame(cabinet.machine, Date.now()).finally(() => setBotBusy(false));
    if (!cabinet.isInGame) cabinet.open(replay, "The hunter", "repeatable");
  };
  return (
    <div class="row">
      <button type="button" class="button primary" onClick={() => cabinet.start(1)}>
        <Icon name="play" />
        Play
      </button>
      <button type="button" class="button" onClick={() => cabinet.start(2)}>
        Two players
      </button>
      <button type="button" class="button" disabled={isBotBusy} onClick={() => attempt(watchBot)}>
        Watch the bot
      </button>
    </div>
  );
}

function GameControls<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const isPaused = cabinet.paused.value;
  return (
    <div class="row">
      <button type="button" class={isPaused ? "button primary" : "button"} onClick={() => cabinet.togglePause()}>
        <Icon name={isPaused ? "play" : "pause"} />
        {isPaused ? "Resume" : "Pause"}
      </button>
      {isPaused && (
        <button type="button" class="button" onClick={() => cabinet.stop()}>
          End game
        </button>
      )}
    </div>
  );
}
