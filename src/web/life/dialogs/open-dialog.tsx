import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type BundledPattern, PATTERN_LIMITS } from "../../../life/index.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { DocumentList } from "../../kit/document-list.tsx";
import { OpenButton } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { arrive, open, openFile } from "../actions/opening.ts";
import { CellsPicture } from "../cells-picture.tsx";
import { patterns } from "../documents.ts";
import { ICONS } from "../icons.ts";
import type { Exhibit } from "../session/gallery.ts";
import { useBoard } from "../state.ts";

/** The liveliest come first. */
const KINDS: readonly BundledPattern["kind"][] = [
  "gun",
  "growth",
  "circuit",
  "methuselah",
  "spaceship",
  "oscillator",
  "still-life",
];

export function OpenDialog(): JSX.Element {
  const board = useBoard();
  // The list can put another work on the board at any moment, so the document must have all of this one.
  useLayoutEffect(() => board.tell("settle"), [board]);
  return (
    <Dialog title="Open a pattern" wide onClose={() => board.closeDialog()}>
      <div class="row">
        <OpenButton
          class="button primary"
          multiple
          maxBytes={PATTERN_LIMITS.bytes}
          onFile={(file) => openFile(board, file)}
        >
          Choose a file
        </OpenButton>
        <button type="button" class="button" onClick={() => board.showDialog("paste")}>
          <Icon path={ICONS.paste} />
          Paste text
        </button>
        <p class="hint">
          RLE, macrocell and other pattern files, a zip, a PNG picture or a .rule file. You can also drop one on the
          page.
        </p>
      </div>
      <section class="stack tight">
        <h3>Your work</h3>
        <DocumentList documents={patterns} onChosen={() => arrive(board, { warnings: [] })} />
      </section>
      <Gallery />
    </Dialog>
  );
}

function Gallery(): JSX.Element {
  const board = useBoard();
  const [exhibits, setExhibits] = useState<readonly Exhibit[]>([]);
  useEffect(() => void attempt(() => board.engine.call("gallery").then(setExhibits)), []);
  return (
    <section class="stack tight">
      <h3>Classics</h3>
      <ul class="life-gallery">
        {exhibits
          .toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
          .map(({ name, title, description, cells }) => (
            <li key={name}>
              <button
                type="button"
                class="life-tile"
                onClick={() => attempt(() => open(board, { kind: "bundled", name }))}
              >
                <CellsPicture cells={cells} />
                <strong>{title}</strong>
                <span class="hint">{description}</span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
