import type { JSX } from "preact";
import type { Turn } from "../../../life/index.ts";
import { IconButton } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { copy, cut, openInstead } from "../actions/pasting.ts";
import { ICONS } from "../icons.ts";
import type { PasteMode } from "../session/draft.ts";
import type { Status } from "../session/protocol.ts";
import { useBoard } from "../state.ts";

export function SelectionBar({ status: { pasteMode } }: { readonly status: Status }): JSX.Element {
  const board = useBoard();
  const text = board.pastedText.value;
  const turn = (way: Turn) => (): void => board.tell("edit", { kind: "turn", turn: way });
  return (
    <fieldset class="life-float" aria-label="Selection">
      <div class="life-group">
        <IconButton
          path={ICONS.anticlockwise}
          label="Rotate anticlockwise"
          shortcut="<"
          onClick={turn("anticlockwise")}
        />
        <IconButton path={ICONS.clockwise} label="Rotate clockwise" shortcut=">" onClick={turn("clockwise")} />
        <IconButton path={ICONS.flipX} label="Flip left to right" shortcut="X" onClick={turn("flip-x")} />
        <IconButton path={ICONS.flipY} label="Flip top to bottom" shortcut="Y" onClick={turn("flip-y")} />
        <IconButton name="copy" label="Copy as RLE" shortcut="Ctrl+C" onClick={() => copy(board)} />
      </div>
      {text && (
        <button
          type="button"
          class="button quiet small life-open-instead"
          onClick={() => attempt(() => openInstead(board, text))}
        >
          Open by itself
        </button>
      )}
      {pasteMode ? <Placing mode={pasteMode} /> : <Editing />}
    </fieldset>
  );
}

function Editing(): JSX.Element {
  const board = useBoard();
  return (
    <div class="life-group">
      <IconButton path={ICONS.cut} label="Cut" shortcut="Ctrl+X" onClick={() => cut(board)} />
      <IconButton path={ICONS.fill} label="Random fill" onClick={() => board.showDialog("fill")} />
      <IconButton path={ICONS.crop} label="Clear outside" onClick={() => board.tell("edit", { kind: "crop" })} />
      <IconButton name="trash" label="Clear" shortcut="Delete" onClick={() => board.tell("edit", { kind: "clear" })} />
      <IconButton name="close" label="Deselect" shortcut="Escape" onClick={() => board.tell("select", undefined)} />
    </div>
  );
}

function Placing({ mode }: { readonly mode: PasteMode }): JSX.Element {
  const board = useBoard();
  return (
    <div class="row tight life-placing">
      <select
        aria-label="Paste mode"
        value={mode}
        onChange={(event) => board.tell("edit", { kind: "paste-mode", mode: event.currentTarget.value as PasteMode })}
      >
        <option value="or">Add (OR)</option>
        <option value="copy">Replace</option>
        <option value="xor">Toggle (XOR)</option>
      </select>
      <button type="button" class="button quiet" title="Escape" onClick={() => board.tell("edit", { kind: "cancel" })}>
        Cancel
      </button>
      <button type="button" class="button primary" title="Enter" onClick={() => board.tell("edit", { kind: "place" })}>
        Place
      </button>
    </div>
  );
}
