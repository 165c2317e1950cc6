import type { JSX } from "preact";
import { Dialog } from "../../kit/dialog.tsx";
import { Scroller } from "../../kit/page.tsx";
import { SHORTCUTS } from "../board/keys.ts";
import { useBoard } from "../state.ts";

export function KeysDialog(): JSX.Element {
  const board = useBoard();
  return (
    <Dialog title="Keys" wide onClose={() => board.closeDialog()}>
      <Scroller label="List of keys">
        <div class="columns life-keys">
          {Object.entries(SHORTCUTS).map(([group, shortcuts]) => (
            <section key={group}>
              <h3>{group}</h3>
              <dl>
                {shortcuts.map(({ label, keys }) => (
                  <div key={label} class="row spread">
                    <dt>{label}</dt>
                    <dd class="row tight">
                      {Object.keys(keys).map((key) => (
                        <kbd key={key}>{key}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </Scroller>
      <p class="muted">
        The arrow keys pan with the Move tool. With Draw or Select they move a cursor, which draws or selects while{" "}
        <kbd>Shift</kbd> is held. <kbd>Ctrl+V</kbd> pastes. With any tool, the wheel zooms and the right button pans.
      </p>
    </Dialog>
  );
}
