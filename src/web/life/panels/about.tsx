import type { JSX } from "preact";
import { IconButton } from "../../kit/icon.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { useObserved } from "../../kit/observable.ts";
import { Scroller } from "../../kit/page.tsx";
import type { Details } from "../session/edits.ts";
import { showDialog, warnings } from "../state.ts";

export function About({ details: { name, author, comments } }: { readonly details: Details }): JSX.Element {
  return (
    <section class="stack tight life-about" aria-label="About the pattern">
      <div class="life-title">
        <div class="grow">
          <h2>{name ?? "Untitled"}</h2>
          {author && <p class="hint">{author}</p>}
        </div>
        <IconButton name="edit" label="Edit the name and comments" onClick={() => showDialog("details")} />
      </div>
      {comments.length > 0 && (
        <Scroller label="Comments">
          <p class="life-comments">{comments.join("\n")}</p>
        </Scroller>
      )}
      <ProblemList kind="warning" problems={useObserved(warnings)} />
    </section>
  );
}
