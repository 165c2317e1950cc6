import type { JSX } from "preact";
import { Choice } from "../../kit/field.tsx";
import { Icon, IconButton, type IconChoice } from "../../kit/icon.tsx";
import { stepToRedo, stepToUndo } from "../../kit/storage/history.ts";
import { isSaving } from "../../kit/storage/saving.ts";
import { storageProblem } from "../../kit/storage/status.ts";
import { patterns } from "../documents.ts";
import { ICONS } from "../icons.ts";
import type { Status } from "../session/protocol.ts";
import { type Tool, useBoard } from "../state.ts";

function option(value: Tool, name: string, icon: IconChoice): { value: Tool; label: JSX.Element } {
  const label = (
    <>
      <Icon {...icon} />
      <span class="life-wide-label">{name}</span>
    </>
  );
  return { value, label };
}

export function Toolbar({ status }: { readonly status: Status }): JSX.Element {
  const board = useBoard();
  const { opened } = patterns;
  return (
    <div class="life-bar life-toolbar">
      <Choice
        label="Tool"
        value={board.tool.value}
        options={[
          option("move", "Move", { path: ICONS.move }),
          option("draw", "Draw", { name: "edit" }),
          option("select", "Select", { path: ICONS.select }),
        ]}
        onChange={(chosen) => {
          board.tool.value = chosen;
        }}
      />
      <div class="life-group">
        <IconButton
          name="undo"
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={!status.goal && !(opened && stepToUndo(opened))}
          onClick={() => board.work.travel("undo")}
        />
        <IconButton
          name="redo"
          label="Redo"
          shortcut="Ctrl+Y"
          disabled={!(opened && stepToRedo(opened))}
          onClick={() => board.work.travel("redo")}
        />
        <IconButton path={ICONS.paste} label="Paste" shortcut="Ctrl+V" onClick={() => board.showDialog("paste")} />
      </div>
      <SaveState />
      <IconButton
        path={ICONS.keys}
        class="quiet life-keys-button"
        label="Keys"
        shortcut="?"
        onClick={() => board.showDialog("keys")}
      />
    </div>
  );
}

function SaveState(): JSX.Element {
  const isPending = useBoard().work.isWaiting.value || isSaving.value;
  const words = storageProblem.value ? "Not saved" : isPending ? "Saving…" : "Saved";
  return <span class="hint life-saved">{patterns.opened && words}</span>;
}
