import type { JSX } from "preact";
import { MAX_FILE_BYTES } from "../../beats/index.ts";
import { DocumentsButton } from "../kit/document-list.tsx";
import { DropTarget, OpenButton, type OpenedFile } from "../kit/files.tsx";
import { Loaded } from "../kit/loaded.tsx";
import { Notice } from "../kit/notice.tsx";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { ShareButton, useSharedLink } from "../kit/share.tsx";
import { UndoButtons } from "../kit/undo-buttons.tsx";
import { AnalysePage } from "./analyse-page.tsx";
import { useStudy } from "./engine.ts";
import { FieldPage } from "./field-page.tsx";
import { textOfFile } from "./file-text.ts";
import { LineupPage } from "./lineup-page.tsx";
import { PlayPage } from "./play-page.tsx";
import { RatingsPage } from "./ratings-page.tsx";
import { RebalancePage } from "./rebalance-page.tsx";
import { currentSearch } from "./search.ts";
import { games, parseWorkspace, WORKSPACE_VERSION } from "./workspace.ts";
import "./beats.css";

const SECTIONS = [
  { path: "", label: "Analyse", page: AnalysePage },
  { path: "ratings", label: "Ratings", page: RatingsPage },
  { path: "field", label: "Field", page: FieldPage },
  { path: "lineup", label: "Line-up", page: LineupPage },
  { path: "rebalance", label: "Rebalance", page: RebalancePage },
  { path: "play", label: "Play", page: PlayPage },
];

async function openFile({ name, bytes }: OpenedFile): Promise<void> {
  games.create({ name, text: await textOfFile(bytes) });
}

export function View({ route }: ViewProps): JSX.Element {
  return (
    <div class="page beats">
      <Loaded documents={[games]}>
        <Beats route={route} />
      </Loaded>
    </div>
  );
}

function Beats({ route }: ViewProps): JSX.Element {
  const workspace = games.value;
  const state = useStudy(workspace);
  useSharedLink(route, WORKSPACE_VERSION, ({ text }) => games.create(parseWorkspace(JSON.parse(text))));
  const Page = SECTIONS.find(({ path }) => path === route.path[0])?.page ?? AnalysePage;
  return (
    <>
      <PageHead title="Beats" route={route} sections={SECTIONS}>
        <UndoButtons documents={games} />
        <DocumentsButton documents={games} title="Your games" />
        <OpenButton
          accept=".csv,.tsv,.txt,.md,.xlsx,.nfg,.rules,.json,.jsonl"
          maxBytes={MAX_FILE_BYTES}
          onFile={openFile}
        >
          Open
        </OpenButton>
        <ShareButton to="#/beats" version={WORKSPACE_VERSION} content={() => JSON.stringify(workspace)}>
          {Boolean(currentSearch().result?.changes.length) && (
            <Notice kind="warning">
              This link holds the chart as it stands, without the proposed change. To send that, use “Share the
              proposal” under Rebalance.
            </Notice>
          )}
        </ShareButton>
      </PageHead>
      <Page workspace={workspace} {...state} />
      <DropTarget label="Drop rules or a chart" maxBytes={MAX_FILE_BYTES} onFile={openFile} />
    </>
  );
}
