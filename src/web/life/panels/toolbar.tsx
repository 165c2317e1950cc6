import type { JSX } from "preact";
import { Choice } from "../../kit/field.tsx";
import { Icon, IconButton, type IconChoice } from "../../kit/icon.tsx";
import { useObserved } from "../../kit/observable.ts";
import { ICONS } from "../icons.ts";
import type { Status } from "../session/protocol.ts";
import { saving, showDialog, type Tool, tell, tool } from "../state.ts";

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
  const { isPending, problem } = useObserved(saving);
  return (
    <div class="life-bar life-toolbar">
      <Choice
        label="Tool"
        value={useObserved(tool)}
        options={[
          option("move", "Move", { path: ICONS.move }),
          option("draw", "Draw", { name: "edit" }),
          option("select", "Select", { path: ICONS.select }),
        ]}
        onChange={(chosen) => {
          tool.value = chosen;
        }}
      />
      <div class="life-group">
        <IconButton
          name="undo"
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={!status.canUndo}
          onClick={() => tell("undo")}
        />
        <IconButton
          name="redo"
          label="Redo"
          shortcut="Ctrl+Y"
          disabled={!status.canRedo}
          onClick={() => tell("redo")}
        />
        <IconButton path={ICONS.paste} label="Paste" shortcut="Ctrl+V" onClick={() => showDialog("paste")} />
      </div>
      <span class="hint life-saved">{problem ? "Not saved" : isPending ? "Saving…" : "Saved"}</span>
      <IconButton
        path={ICONS.keys}
        class="quiet life-keys-button"
        label="Keys"
        shortcut="?"
        onClick={() => showDialog("keys")}
      />
    </div>
  );
}
