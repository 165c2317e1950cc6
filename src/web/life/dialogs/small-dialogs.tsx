import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../kit/field.tsx";
import { open, openText } from "../actions/opening.ts";
import { copiedText, pasteInto } from "../actions/pasting.ts";
import type { Status } from "../session/protocol.ts";
import { useBoard } from "../state.ts";
import { type FormAction, FormDialog } from "./form-dialog.tsx";

interface Props {
  readonly status: Status;
}

const LARGEST_SOUP = 2048;

function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 53);
}

function DensityField(): JSX.Element {
  return (
    <Field label="Density (%)">
      <input name="density" type="number" required min={0} max={100} step="any" defaultValue="50" />
    </Field>
  );
}

export function NewDialog({ status }: Props): JSX.Element {
  const board = useBoard();
  const [main, setMain] = useState<string>();
  const soup: FormAction = (field) =>
    open(board, {
      kind: "soup",
      rule: field("rule"),
      side: Number(field("side")),
      density: Number(field("density")) / 100,
      seed: freshSeed(),
    });
  return (
    <FormDialog
      title="New pattern"
      main={main}
      actions={{ "Empty board": (field) => open(board, { kind: "empty", rule: field("rule") }), "Random soup": soup }}
    >
      <Field label="Rule">
        <input
          name="rule"
          class="mono"
          required
          list="life-rules"
          autocomplete="off"
          spellcheck={false}
          defaultValue={status.rule.name}
        />
      </Field>
      <div class="columns" style={{ "--column": "8rem" }} onFocusIn={() => setMain("Random soup")}>
        <Field label="Soup's side (cells)">
          <input name="side" type="number" required min={1} max={LARGEST_SOUP} defaultValue="128" />
        </Field>
        <DensityField />
      </div>
    </FormDialog>
  );
}

export function FillDialog({ status }: Props): JSX.Element {
  const board = useBoard();
  const fill: FormAction = (field) =>
    board.engine.call("edit", {
      kind: "fill",
      density: Number(field("density")) / 100,
      state: Number(field("state") || 1),
      seed: freshSeed(),
    });
  return (
    <FormDialog title="Random fill" actions={{ Fill: fill }}>
      <DensityField />
      {status.rule.states > 2 && (
        <Field label="State">
          <input
            name="state"
            type="number"
            required
            min={1}
            max={status.rule.states - 1}
            defaultValue={String(board.drawingState.value || 1)}
          />
        </Field>
      )}
    </FormDialog>
  );
}

export function PasteDialog(): JSX.Element {
  const board = useBoard();
  const actions: Record<string, FormAction> = {
    Open: (field) => openText(board, field("text")),
    "Add to this pattern": (field) => pasteInto(board, field("text")),
  };
  return (
    <FormDialog title="Paste a pattern" actions={actions}>
      <Field
        label="Pattern"
        hint="RLE, plaintext, macrocell, Life 1.05 or 1.06, MCell, an apgcode such as xq4_153, or the text of a .rule file."
      >
        <textarea
          name="text"
          class="mono"
          required
          autofocus
          rows={9}
          spellcheck={false}
          defaultValue={copiedText()}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
    </FormDialog>
  );
}

export function DetailsDialog({ status: { details } }: Props): JSX.Element {
  const board = useBoard();
  const save: FormAction = (field) => {
    const comments = field("comments").trimEnd();
    const [name, author] = [field("name").trim() || undefined, field("author").trim() || undefined];
    return board.engine.call("edit", {
      kind: "describe",
      details: { name, author, comments: comments ? comments.split(/\r?\n/) : [] },
    });
  };
  return (
    <FormDialog title="About this pattern" actions={{ Save: save }}>
      <Field label="Name">
        <input name="name" autofocus defaultValue={details.name} />
      </Field>
      <Field label="Author">
        <input name="author" defaultValue={details.author} />
      </Field>
      <Field label="Comments">
        <textarea name="comments" rows={8} defaultValue={details.comments.join("\n")} />
      </Field>
    </FormDialog>
  );
}
