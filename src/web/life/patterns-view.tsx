import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PATTERN_LIMITS } from "../../life/index.ts";
import { DropTarget } from "../kit/files.tsx";
import { Icon } from "../kit/icon.tsx";
import { UnreadableNotice } from "../kit/loaded.tsx";
import type { ViewProps } from "../kit/route.ts";
import { ShareButton, useSharedLink } from "../kit/share.tsx";
import { open, openFile } from "./actions/opening.ts";
import { Board } from "./board/board.tsx";
import { Embedding } from "./dialogs/embedding.tsx";
import { ExportDialog } from "./dialogs/export-dialog.tsx";
import { KeysDialog } from "./dialogs/keys-dialog.tsx";
import { OpenDialog } from "./dialogs/open-dialog.tsx";
import { DetailsDialog, FillDialog, NewDialog, PasteDialog } from "./dialogs/small-dialogs.tsx";
import { patterns } from "./documents.ts";
import { focusBoardAfterClick } from "./focus.ts";
import { About } from "./panels/about.tsx";
import { Identify } from "./panels/identify.tsx";
import { COVERED, StatePicker, ViewControls, Whereabouts } from "./panels/overlays.tsx";
import { Readout } from "./panels/readout.tsx";
import { RuleForm } from "./panels/rule-form.tsx";
import { SelectionBar } from "./panels/selection-bar.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { Transport } from "./panels/transport.tsx";
import { Warnings } from "./panels/warnings.tsx";
import type { Status } from "./session/protocol.ts";
import { type DialogName, useBoard } from "./state.ts";
import { withVersion1Rules } from "./version-1.ts";

/** A link holds a pattern file's text. Version 1 differs in what B0 means. */
const LINK_VERSION = 2;

const DIALOGS: Readonly<Record<DialogName, ComponentType<{ status: Status }>>> = {
  open: OpenDialog,
  new: NewDialog,
  paste: PasteDialog,
  export: ExportDialog,
  details: DetailsDialog,
  fill: FillDialog,
  keys: KeysDialog,
};

export function PatternActions(): JSX.Element {
  const board = useBoard();
  const disabled = board.status.value === undefined;
  const button = (label: string, icon: "plus" | "open" | "download", name: DialogName): JSX.Element => (
    <button type="button" class="button" disabled={disabled} onClick={() => board.showDialog(name)}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <>
      {button("New", "plus", "new")}
      {button("Open", "open", "open")}
      {button("Export", "download", "export")}
      <ShareButton to="#/life" version={LINK_VERSION} disabled={disabled} content={() => board.engine.call("link")}>
        <Embedding />
      </ShareButton>
    </>
  );
}

export function PatternsView({ route }: ViewProps): JSX.Element {
  const board = useBoard();
  useLayoutEffect(() => {
    board.view.covered = COVERED;
    void board.work.start();
    return () => {
      board.tell("settle");
      board.closeDialog();
    };
  }, [board]);
  useSharedLink(route, LINK_VERSION, ({ text, version }) =>
    open(board, { kind: "text", text: version === 1 ? withVersion1Rules(text) : text }),
  );
  const status = board.status.value;
  const Dialog = board.dialog.value && DIALOGS[board.dialog.value];
  const unreadable = board.work.unreadable.value;
  if (!status) return <p class="loading">Loading Life…</p>;
  const { edition, selection } = status;
  return (
    <>
      {unreadable && patterns.all.some(({ id, isBinned }) => id === unreadable.document.id && !isBinned) && (
        <UnreadableNotice documents={patterns} {...unreadable} />
      )}
      <div class="life-desk" aria-busy={board.work.isLoading.value}>
        <Table status={status} />
        <div class="card life-side">
          <About details={status.details} />
          <Readout status={status} />
          <RuleForm rule={status.rule} />
          <Identify key={[edition, ...Object.values(selection ?? {})].join()} hasSelection={selection !== undefined} />
        </div>
      </div>
      <DropTarget
        label="Drop a pattern or a rule"
        maxBytes={PATTERN_LIMITS.bytes}
        onFile={(file) => openFile(board, file)}
      />
      {Dialog && <Dialog status={status} />}
    </>
  );
}

function Table({ status }: { readonly status: Status }): JSX.Element {
  const isDrawing = useBoard().tool.value === "draw";
  return (
    // biome-ignore lint/a11y: this is no control; it only hears clicks on the controls inside it
    <div class="card life-table" onClick={focusBoardAfterClick}>
      <Toolbar status={status} />
      <Warnings />
      <div class="life-stage">
        <Board />
        <div class="life-context">
          {status.selection && <SelectionBar status={status} />}
          {isDrawing && status.rule.states > 2 && <StatePicker names={status.rule.stateNames} />}
        </div>
        <Whereabouts status={status} />
        <ViewControls />
      </div>
      <Transport status={status} />
    </div>
  );
}
