import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../kit/icon.tsx";
import { useObserved } from "../kit/observable.ts";
import { attempt } from "../kit/toasts.tsx";
import { huntersGame } from "./bot-game.ts";
import type { CabinetProps } from "./monitor.tsx";
import { Transport } from "./transport.tsx";

/** The controls under the screen, which follow what is on it. */
export function Deck({ cabinet }: CabinetProps): JSX.Element {
  const show = useObserved(cabinet.show);
  const isOver = useObserved(cabinet.status)?.over;
  return (
    <div class="invaders-deck">
      {show.kind === "watch" ? (
        <Transport cabinet={cabinet} length={show.playback.result.frame} />
      ) : show.kind === "play" && !isOver ? (
        <GameControls cabinet={cabinet} />
      ) : (
        <Menu cabinet={cabinet} />
      )}
    </div>
  );
}

function Menu({ cabinet }: CabinetProps): JSX.Element {
  const [isBotBusy, setBotBusy] = useState(false);
  const watchBot = async (): Promise<void> => {
    setBotBusy(true);
    const replay = await huntersGame(Date.now()).finally(() => setBotBusy(false));
    if (!cabinet.isInGame) cabinet.watch(replay, "The hunter");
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

function GameControls({ cabinet }: CabinetProps): JSX.Element {
  const isPaused = useObserved(cabinet.paused);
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
