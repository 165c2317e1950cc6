import type { JSX } from "preact";
import { counted } from "../../../render/bowling/rates.ts";
import { DocumentsButton } from "../../kit/document-list.tsx";
import { Notice } from "../../kit/notice.tsx";
import { UndoButtons } from "../../kit/undo-buttons.tsx";
import { Button } from "../button.tsx";
import { laneOf, sessions, setEnded } from "./document.ts";
import { SessionView } from "./session.tsx";
import { Setup } from "./setup.tsx";

export function LaneView(): JSX.Element {
  const session = sessions.value;
  if (session && !session.isEnded) return <SessionView key={session.id} session={session} />;
  const games = session ? laneOf(session).records.length : 0;
  return (
    <div class="stack bowling-setup">
      {session && (
        <Notice kind="good">
          <p>
            The session has ended
            {games > 0 && (
              <>
                , with {counted(games, "game")} in <a href="#/bowling/history">your history</a>
              </>
            )}
            .
          </p>
          <div class="row tight">
            <Button look="small" onClick={() => setEnded(false)}>
              Reopen it
            </Button>
            <UndoButtons documents={sessions} />
          </div>
        </Notice>
      )}
      <Setup />
      <div>
        <DocumentsButton documents={sessions} title="Your sessions" class="button small" />
      </div>
    </div>
  );
}
