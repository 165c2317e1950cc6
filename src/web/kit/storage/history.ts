// A document and its history, as plain immutable data. The steps form a tree, so an edit made after an undo starts a
// branch and loses nothing. Each step's value is kept whole, as the JSON text of `{ version, data }`.

export const MOST_STEPS = 500;
export const MOST_HISTORY_CHARACTERS = 16_000_000;

export interface Step {
  readonly id: string;
  /** The step that undo goes back to. The first has none. */
  readonly parent?: string | undefined;
  /** What the user did, such as "Change the rule". */
  readonly label: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** All of a document but its values, so that listing documents reads little. */
export interface Summary {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  /** Changes with every change, which shows whether another tab has written since. */
  readonly revision: string;
  readonly changedAt: number;
  readonly isBinned: boolean;
  /** It holds nothing that could not be opened again, so it may be dropped to make room. */
  readonly isDisposable: boolean;
  readonly drafts: Readonly<Record<string, string>>;
  /** Oldest first. */
  readonly steps: readonly Step[];
  /** The step whose value the document has now. */
  readonly current: string;
  /** The step that redo leads towards. */
  readonly redoTo: string;
}

export interface StoredDocument extends Summary {
  /** Each step's text, by its id. */
  readonly texts: Readonly<Record<string, string>>;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, "0")).join("");
}

let lastTime = 0;

/** The time now, but never the same twice, so that changes within a millisecond keep their order. */
export function nextTime(): number {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return lastTime;
}

export function newDocument(kind: string, name: string, text: string, time: number = nextTime()): StoredDocument {
  const step = { id: newId(), label: "As opened", time };
  return {
    id: newId(),
    kind,
    name,
    revision: newId(),
    changedAt: time,
    isBinned: false,
    isDisposable: false,
    drafts: {},
    steps: [step],
    current: step.id,
    redoTo: step.id,
    texts: { [step.id]: text },
  };
}

export function currentText({ texts, current }: StoredDocument): string {
  return texts[current] ?? "";
}

export function stepOf({ steps }: Summary, id: string | undefined): Step | undefined {
  return steps.find((step) => step.id === id);
}

export function stepToUndo(document: Summary): Step | undefined {
  const step = stepOf(document, document.current);
  return step?.parent === undefined ? undefined : step;
}

export function stepToRedo(document: Summary): Step | undefined {
  let step = stepOf(document, document.redoTo);
  while (step && step.parent !== document.current) step = stepOf(document, step.parent);
  return step;
}

export function withStep(document: StoredDocument, label: string, text: string): StoredDocument {
  const step = { id: newId(), parent: document.current, label, time: nextTime() };
  return withinLimits({
    ...document,
    steps: [...document.steps, step],
    current: step.id,
    redoTo: step.id,
    texts: { ...document.texts, [step.id]: text },
  });
}

/** The steps that followed it now follow its parent. */
export function withoutStep(document: StoredDocument, id: string): StoredDocument {
  const parent = stepOf(document, id)?.parent;
  const { [id]: _, ...texts } = document.texts;
  const steps = document.steps
    .filter((step) => step.id !== id)
    .map((step) => (step.parent === id ? { ...step, parent } : step));
  return { ...document, steps, texts };
}

/** The oldest steps go first. The value as opened stays, and so do the two that an undo needs. */
function withinLimits(document: StoredDocument): StoredDocument {
  const size = Object.values(document.texts).reduce((sum, text) => sum + text.length, 0);
  if (document.steps.length <= MOST_STEPS && size <= MOST_HISTORY_CHARACTERS) return document;
  const needed = [document.current, stepOf(document, document.current)?.parent];
  const oldest = document.steps.slice(1).find(({ id }) => !needed.includes(id));
  return oldest ? withinLimits(withoutStep(document, oldest.id)) : document;
}
