import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PATTERN_LIMITS } from "../../life/index.ts";
import { DropTarget, download } from "../kit/files.tsx";
import { Icon } from "../kit/icon.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { useObserved } from "../kit/observable.ts";
import type { ViewProps } from "../kit/route.ts";
import { ShareButton, useSharedLink } from "../kit/share.tsx";
import { StorageProblem, StoreNotice } from "../kit/store-notice.tsx";
import { theme } from "../kit/theme.ts";
import { attempt } from "../kit/toasts.tsx";
import { open, openFile } from "./actions/opening.ts";
import { resume } from "./actions/resuming.ts";
import { Board } from "./board/board.tsx";
import { boardColours } from "./board/colours.ts";
import { focusBoardAfterClick } from "./board/focus.ts";
import { ExportDialog } from "./dialogs/export-dialog.tsx";
import { KeysDialog } from "./dialogs/keys-dialog.tsx";
import { OpenDialog } from "./dialogs/open-dialog.tsx";
import { DetailsDialog, FillDialog, NewDialog, PasteDialog } from "./dialogs/small-dialogs.tsx";
import { About } from "./panels/about.tsx";
import { Identify } from "./panels/identify.tsx";
import { StatePicker, ViewControls, Whereabouts } from "./panels/overlays.tsx";
import { Readout } from "./panels/readout.tsx";
import { RuleForm } from "./panels/rule-form.tsx";
import { SelectionBar } from "./panels/selection-bar.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { Transport } from "./panels/transport.tsx";
import type { Status } from "./session/protocol.ts";
import * as state from "./state.ts";

/** A link holds a pattern file's text. */
const LINK_VERSION = 1;

const DIALOGS: Readonly<Record<state.DialogName, ComponentType<{ status: Status }>>> = {
  open: OpenDialog,
  new: NewDialog,
  paste: PasteDialog,
  export: ExportDialog,
  details: DetailsDialog,
  fill: FillDialog,
  keys: KeysDialog,
};

export function PatternActions(): JSX.Element {
  const disabled = useObserved(state.status) === undefined;
  const button = (label: string, icon: "plus" | "open" | "download", name: state.DialogName): JSX.Element => (
    <button type="button" class="button" disabled={disabled} onClick={() => state.showDialog(name)}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <>
      {button("New", "plus", "new")}
      {button("Open", "open", "open")}
      {button("Export", "download", "export")}
      <ShareButton to="#/life" version={LINK_VERSION} disabled={disabled} content={() => state.engine.call("link")} />
    </>
  );
}

export function PatternsView({ route }: ViewProps): JSX.Element {
  useEffect(() => {
    void attempt(resume);
    return () => {
      state.tell("stop");
      state.closeDialog();
    };
  }, []);
  useSharedLink(route, LINK_VERSION, ({ text }) => resume().then(() => open({ kind: "text", text })));
  const status = useObserved(state.status);
  const dialog = useObserved(state.dialog);
  const Dialog = dialog && DIALOGS[dialog];
  if (!status) return <p class="loading">Loading Life…</p>;
  return (
    <>
      <StorageNotices />
      <div class="life-desk">
        <Table status={status} />
        <div class="card life-side">
          <About details={status.details} />
          <Readout status={status} />
          <RuleForm rule={status.rule} />
          <Identify key={status.edition} hasSelection={status.selection !== undefined} />
        </div>
      </div>
      <DropTarget label="Drop a pattern or a rule" maxBytes={PATTERN_LIMITS.bytes} onFile={openFile} />
      {Dialog && <Dialog status={status} />}
    </>
  );
}

function Table({ status }: { readonly status: Status }): JSX.Element {
  const { rule } = status;
  const colours = useMemo(() => boardColours(rule, theme.value), [rule.states, rule.colours?.join(), theme.value]);
  const isDrawing = useObserved(state.tool) === "draw";
  return (
    // biome-ignore lint/a11y: this is no control; it only hears clicks on the controls inside it
    <div class="card life-table" onClick={focusBoardAfterClick}>
      <Toolbar status={status} />
      <div class="life-stage">
        <Board colours={colours} />
        <div class="life-context">
          {status.selection && <SelectionBar status={status} />}
          {isDrawing && rule.states > 2 && <StatePicker colours={colours} />}
        </div>
        <Whereabouts status={status} />
        <ViewControls />
      </div>
      <Transport status={status} />
    </div>
  );
}

function StorageNotices(): JSX.Element {
  const { problem } = useObserved(state.saving);
  const lost = useObserved(state.unreadable);
  const rescue = async (id: string): Promise<void> =>
    download("parlour.life.json", await state.engine.call("storedCopy", id));
  const discard = async (id: string): Promise<void> => {
    await state.engine.call("deleteWork", id);
    state.unreadable.value = undefined;
  };
  return (
    <>
      <ProblemList problems={problem ? [problem] : []} />
      {lost && (
        <StorageProblem
          problem={lost.problem}
          onRescue={() => attempt(() => rescue(lost.id))}
          onDiscard={() => attempt(() => discard(lost.id))}
        />
      )}
      <StoreNotice store={state.preferences} />
    </>
  );
}
