import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BundledPattern, PATTERN_LIMITS } from "../../../life/index.ts";
import { Confirm, Dialog } from "../../kit/dialog.tsx";
import { OpenButton } from "../../kit/files.tsx";
import { Icon, IconButton } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { open, openFile, openWork } from "../actions/opening.ts";
import { CellsPicture } from "../cells-picture.tsx";
import { ICONS } from "../icons.ts";
import type { Exhibit } from "../session/gallery.ts";
import { MOST_EDITED_WORKS, type Summary } from "../session/library.ts";
import { closeDialog, engine, showDialog } from "../state.ts";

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
  return (
    <Dialog title="Open a pattern" wide onClose={closeDialog}>
      <div class="row">
        <OpenButton class="button primary" multiple maxBytes={PATTERN_LIMITS.bytes} onFile={openFile}>
          Choose a file
        </OpenButton>
        <button type="button" class="button" onClick={() => showDialog("paste")}>
          <Icon path={ICONS.paste} />
          Paste text
        </button>
        <p class="hint">RLE, macrocell and other pattern files, or a .rule file. You can also drop one on the page.</p>
      </div>
      <RecentWork />
      <Gallery />
    </Dialog>
  );
}

function RecentWork(): JSX.Element | null {
  const [works, setWorks] = useState<readonly Summary[]>([]);
  const [doomed, setDoomed] = useState<Summary>();
  // A store that cannot be listed has already been reported on the page.
  const list = (): Promise<void> => engine.call("listWorks").then(setWorks, () => {});
  useEffect(() => void list(), []);
  if (works.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>Your recent work</h3>
      <p class="hint">
        This browser keeps the last {MOST_EDITED_WORKS} patterns that you edited. Export any that you want for good.
      </p>
      <ul class="life-recent">
        {works.map((work) => (
          <li key={work.id}>
            <button type="button" class="button quiet grow" onClick={() => attempt(() => openWork(work.id))}>
              <span>{work.name}</span>
              <span class="hint">
                {work.rule} ·{" "}
                {new Date(work.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              </span>
            </button>
            <IconButton name="trash" label={`Delete ${work.name}`} onClick={() => setDoomed(work)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this work?"
          action="Delete"
          onConfirm={() => attempt(() => engine.call("deleteWork", doomed.id).then(list))}
          onClose={() => setDoomed(undefined)}
        >
          “{doomed.name}” will be removed from this browser.
        </Confirm>
      )}
    </section>
  );
}

function Gallery(): JSX.Element {
  const [exhibits, setExhibits] = useState<readonly Exhibit[]>([]);
  useEffect(() => void attempt(() => engine.call("gallery").then(setExhibits)), []);
  return (
    <section class="stack tight">
      <h3>Classics</h3>
      <ul class="life-gallery">
        {exhibits
          .toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
          .map(({ name, title, description, cells }) => (
            <li key={name}>
              <button type="button" class="life-tile" onClick={() => attempt(() => open({ kind: "bundled", name }))}>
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
