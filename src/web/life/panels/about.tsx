import type { JSX } from "preact";
import { IconButton } from "../../kit/icon.tsx";
import { Scroller } from "../../kit/page.tsx";
import type { Details } from "../session/edits.ts";
import { useBoard } from "../state.ts";

export function About({ details: { name, author, comments } }: { readonly details: Details }): JSX.Element {
  const board = useBoard();
  return (
    <section class="stack tight life-about" aria-label="About the pattern">
      <div class="life-title">
        <div class="grow">
          <h2>{name ?? "Untitled"}</h2>
          {author && <p class="hint">{author}</p>}
        </div>
        <IconButton name="edit" label="Edit the name and comments" onClick={() => board.showDialog("details")} />
      </div>
      {comments.length > 0 && (
        <Scroller label="Comments">
          <p class="life-comments">{comments.join("\n")}</p>
        </Scroller>
      )}
    </section>
  );
}
