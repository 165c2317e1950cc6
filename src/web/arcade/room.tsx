import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { REPLAY_LIMITS } from "../../arcade/replay/format.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { decodeText } from "../../core/text.ts";
import { DocumentsButton } from "../kit/document-list.tsx";
import { DropTarget, download, type FileTaker, OpenButton } from "../kit/files.tsx";
import { Icon, IconButton } from "../kit/icon.tsx";
import { Loaded } from "../kit/loaded.tsx";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { ShareButton, useSharedLink } from "../kit/share.tsx";
import { attempt } from "../kit/toasts.tsx";
import type { Cabinet } from "./cabinet.ts";
import { Deck } from "./deck.tsx";
import { type CabinetProps, Monitor } from "./monitor.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { KeysCard, OptionsCard } from "./options-card.tsx";
import { ScoreCard } from "./score-card.tsx";
import { ScoreTable } from "./score-table.tsx";
import { TouchPad } from "./touch-pad.tsx";
import "./room.css";

/** A link holds the text of a `.replay` file. */
const LINK_VERSION = 1;

/** The whole view of an arcade game. */
export function Room<T extends GameTypes>({ cabinet, route }: CabinetProps<T> & ViewProps): JSX.Element {
  const { games, highScores } = cabinet.records;
  return (
    <div class="page arcade">
      <PageHead title={cabinet.machine.name} route={route}>
        {games.isLoaded && <Actions cabinet={cabinet} />}
      </PageHead>
      <Loaded documents={[games, highScores]}>
        <Contents cabinet={cabinet} route={route} />
      </Loaded>
    </div>
  );
}

function Contents<T extends GameTypes>({ cabinet, route }: CabinetProps<T> & ViewProps): JSX.Element {
  const { records } = cabinet;
  useLayoutEffect(() => void attempt(() => cabinet.follow()), [records.games.value]);
  useSharedLink(route, LINK_VERSION, ({ text }) => cabinet.open(text, "A shared game", "opened"));
  return (
    <>
      <div class="arcade-room">
        <section class="arcade-cabinet" aria-label="Game">
          <Monitor cabinet={cabinet} />
          <Deck cabinet={cabinet} />
          <TouchPad cabinet={cabinet} />
        </section>
        <div class="stack">
          <ScoreCard cabinet={cabinet} />
          <ScoreTable cabinet={cabinet} />
          <OptionsCard cabinet={cabinet} />
          <KeysCard cabinet={cabinet} />
        </div>
      </div>
      {records.naming.value && <NameDialog records={records} naming={records.naming.value} />}
      <DropTarget label="Drop a replay to watch it" {...replayFiles(cabinet)} />
    </>
  );
}

function replayFiles<T extends GameTypes>(cabinet: Cabinet<T>): FileTaker {
  return {
    maxBytes: REPLAY_LIMITS.bytes,
    onFile: ({ name, bytes }) => cabinet.open(decodeText(bytes), name, "opened"),
  };
}

function Actions<T extends GameTypes>({ cabinet }: CabinetProps<T>): JSX.Element {
  const { records, machine } = cabinet;
  const { muted } = records.preferences;
  const hasNoReplay = !cabinet.show.value.game;
  const replay = (): string => cabinet.replay ?? "";
  return (
    <>
      <IconButton
        name={muted ? "muted" : "sound"}
        label="Mute"
        shortcut="M"
        pressed={muted}
        onClick={() => records.toggleMute()}
      />
      {/* Whoever asks for one of these has taken their hands off the game. */}
      <div class="arcade-actions" onClickCapture={() => cabinet.pause()}>
        <DocumentsButton documents={records.games} title="Your games" />
        <OpenButton {...replayFiles(cabinet)}>Open</OpenButton>
        <button
          type="button"
          class="button"
          disabled={hasNoReplay}
          onClick={() => attempt(() => download(`${machine.id}.replay`, replay()))}
        >
          <Icon name="download" />
          <span>Save</span>
        </button>
        <ShareButton to={`#/${machine.id}`} version={LINK_VERSION} content={replay} disabled={hasNoReplay} />
      </div>
    </>
  );
}
