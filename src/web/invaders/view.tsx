import type { JSX } from "preact";
import { decodeText } from "../../core/text.ts";
import { formatReplay, parseReplay, REPLAY_LIMITS } from "../../invaders/index.ts";
import { DropTarget, download, type FileTaker, OpenButton } from "../kit/files.tsx";
import { Icon, IconButton } from "../kit/icon.tsx";
import { useObserved } from "../kit/observable.ts";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { ShareButton, useSharedLink } from "../kit/share.tsx";
import { useStore } from "../kit/store.ts";
import { StoreNotice } from "../kit/store-notice.tsx";
import { attempt } from "../kit/toasts.tsx";
import { Cabinet } from "./cabinet.ts";
import { Deck } from "./deck.tsx";
import { highScores } from "./high-scores.ts";
import { Monitor } from "./monitor.tsx";
import { KeysCard, OptionsCard } from "./options-card.tsx";
import { preferences, toggleMute } from "./preferences.ts";
import { ScoreCard } from "./score-card.tsx";
import { ScoreTable } from "./score-table.tsx";
import { TouchPad } from "./touch-pad.tsx";
import "./invaders.css";

/** A link holds the text of a `.replay` file. */
const LINK_VERSION = 1;

const cabinet = new Cabinet();

const replayFiles: FileTaker = {
  maxBytes: REPLAY_LIMITS.bytes,
  onFile: ({ name, bytes }) => cabinet.watch(parseReplay(decodeText(bytes)), name),
};

export function View({ route }: ViewProps): JSX.Element {
  useSharedLink(route, LINK_VERSION, ({ text }) => cabinet.watch(parseReplay(text), "A shared game"));
  return (
    <div class="page invaders">
      <PageHead title="Invaders" route={route}>
        <Actions />
      </PageHead>
      <StoreNotice store={highScores} />
      <StoreNotice store={preferences} />
      <div class="invaders-room">
        <section class="invaders-cabinet" aria-label="Game">
          <Monitor cabinet={cabinet} />
          <Deck cabinet={cabinet} />
          <TouchPad cabinet={cabinet} />
        </section>
        <div class="stack">
          <ScoreCard cabinet={cabinet} />
          <ScoreTable cabinet={cabinet} />
          <OptionsCard cabinet={cabinet} />
          <KeysCard />
        </div>
      </div>
      <DropTarget label="Drop a replay to watch it" {...replayFiles} />
    </div>
  );
}

function Actions(): JSX.Element {
  const { muted } = useStore(preferences);
  const show = useObserved(cabinet.show);
  const hasNoReplay = show.kind === "attract" && !show.lastGame;
  return (
    <>
      <IconButton name={muted ? "muted" : "sound"} label="Mute" shortcut="M" pressed={muted} onClick={toggleMute} />
      <OpenButton {...replayFiles}>Open</OpenButton>
      <button type="button" class="button" disabled={hasNoReplay} onClick={() => attempt(saveReplay)}>
        <Icon name="download" />
        <span>Save</span>
      </button>
      <ShareButton to="#/invaders" version={LINK_VERSION} content={replayText} disabled={hasNoReplay} />
    </>
  );
}

/** Whoever asks for this has taken their hands off the game. */
function replayText(): string {
  cabinet.pause();
  const { replay } = cabinet;
  return replay ? formatReplay(replay) : "";
}

function saveReplay(): void {
  download("invaders.replay", replayText());
}
