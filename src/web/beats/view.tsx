import type { JSX } from "preact";
import { MAX_FILE_BYTES } from "../../beats/index.ts";
import { DropTarget, OpenButton, type OpenedFile } from "../kit/files.tsx";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { ShareButton, useSharedLink } from "../kit/share.tsx";
import { useStore } from "../kit/store.ts";
import { StoreNotice } from "../kit/store-notice.tsx";
import { AnalysePage } from "./analyse-page.tsx";
import { textOfFile } from "./chart-text.ts";
import { useStudy } from "./engine.ts";
import { PlayPage } from "./play-page.tsx";
import { RebalancePage } from "./rebalance-page.tsx";
import { parseWorkspace, replaceWorkspace, WORKSPACE_VERSION, workspaceStore } from "./workspace.ts";
import "./beats.css";

const SECTIONS = [
  { path: "", label: "Analyse" },
  { path: "rebalance", label: "Rebalance" },
  { path: "play", label: "Play" },
];

async function openFile({ name, bytes }: OpenedFile): Promise<void> {
  replaceWorkspace({ text: await textOfFile(bytes) }, `Opened ${name}.`);
}

export function View({ route }: ViewProps): JSX.Element {
  const workspace = useStore(workspaceStore);
  const state = useStudy(workspace);
  useSharedLink(route, WORKSPACE_VERSION, ({ text }) =>
    replaceWorkspace(parseWorkspace(JSON.parse(text)), "Opened the shared game."),
  );
  const [section] = route.path;
  return (
    <div class="page beats">
      <PageHead title="Beats" route={route} sections={SECTIONS}>
        <OpenButton accept=".csv,.tsv,.txt,.md,.xlsx,.nfg,.rules" maxBytes={MAX_FILE_BYTES} onFile={openFile}>
          Open
        </OpenButton>
        <ShareButton to="#/beats" version={WORKSPACE_VERSION} content={() => JSON.stringify(workspace)} />
      </PageHead>
      <StoreNotice store={workspaceStore} />
      {section === "play" ? (
        <PlayPage workspace={workspace} />
      ) : section === "rebalance" ? (
        <RebalancePage workspace={workspace} {...state} />
      ) : (
        <AnalysePage workspace={workspace} {...state} />
      )}
      <DropTarget label="Drop rules or a chart" maxBytes={MAX_FILE_BYTES} onFile={openFile} />
    </div>
  );
}
