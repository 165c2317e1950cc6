import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ELEMENT_SCRIPT, snippetOf, standalonePage } from "../../../render/life/page.ts";
import { copyText } from "../../kit/clipboard.ts";
import { Field } from "../../kit/field.tsx";
import { download } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { useBoard } from "../state.ts";
import { fileStem } from "./export-dialog.tsx";

/** The part of Share that puts the pattern on a page of the user's own. */
export function Embedding(): JSX.Element | null {
  const board = useBoard();
  const [text, setText] = useState<string>();
  useEffect(() => void attempt(() => board.engine.call("link").then(setText)), []);
  if (text === undefined) return null;
  const name = board.status.value?.details.name;
  const savePage = async (): Promise<void> => {
    const response = await fetch(ELEMENT_SCRIPT);
    if (!response.ok) throw new Error(`${ELEMENT_SCRIPT} could not be fetched`);
    download(`${fileStem(name)}.html`, standalonePage(name ?? "A pattern", text, await response.text()));
  };
  return (
    <>
      <Field label="On your own page" hint={`Paste this into the page, and put ${ELEMENT_SCRIPT} beside it.`}>
        <textarea
          class="mono"
          readOnly
          rows={4}
          value={snippetOf(text)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <div class="row end">
        <button type="button" class="button" onClick={() => attempt(savePage)}>
          Download a whole page
        </button>
        <a class="button" href={ELEMENT_SCRIPT} download>
          Download the script
        </a>
        <button type="button" class="button" onClick={() => copyText(snippetOf(text), "Snippet copied.")}>
          <Icon name="copy" />
          Copy snippet
        </button>
      </div>
    </>
  );
}
