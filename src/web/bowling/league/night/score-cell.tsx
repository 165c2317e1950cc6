import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { typingSpell } from "../../../kit/typing.ts";
import type { Cell } from "../season/season.ts";

interface ScoreCellProps {
  readonly label: string;
  readonly cell: Cell;
  /** How the game counts, where that is not as typed. */
  readonly note: string | undefined;
  readonly most: number;
  onEnter(change: Cell, merge: string): void;
}

/** Text that is no score stays in the cell, marked, and what the cell held before still counts. */
export function ScoreCell({ label, cell, note, most, onEnter }: ScoreCellProps): JSX.Element {
  // As it was before this entry was begun, and not before its last key: 310 must not be kept as 31.
  const before = useRef(cell);
  const take = (event: InputEvent & { readonly currentTarget: HTMLInputElement }): void => {
    const { value } = event.currentTarget;
    if (value === event.data || event.inputType === "insertFromPaste") before.current = cell;
    onEnter(entryOf(value.trim(), before.current, most), typingSpell(event));
  };
  const begin = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    before.current = cell;
    currentTarget.select();
  };
  const counting = cell.absent ? "A" : cell.pins;
  return (
    <>
      <input
        inputMode="numeric"
        enterKeyHint="next"
        autocomplete="off"
        aria-label={label}
        aria-invalid={cell.typed !== undefined}
        value={cell.typed ?? counting ?? ""}
        onFocus={begin}
        onInput={take}
        onKeyDown={(event) => event.key === "Enter" && focusNextCell(event.currentTarget)}
      />
      {cell.typed === undefined ? (
        note && <small class="bowling-cell-note">{note}</small>
      ) : (
        <small class="bowling-cell-note field-error" role="alert">
          0 to {most}. <br />
          {counting === undefined ? "No score" : `Still ${counting}`}
        </small>
      )}
    </>
  );
}

function entryOf(text: string, { pins, absent, marks }: Cell, most: number): Cell {
  const cleared = { pins: undefined, absent: undefined, typed: undefined, marks: undefined };
  if (text === "") return cleared;
  if (/^a$/i.test(text)) return { ...cleared, pins, marks, absent: true };
  return /^\d{1,3}$/.test(text) && Number(text) <= most
    ? { ...cleared, pins: Number(text) }
    : { pins, absent, marks, typed: text };
}

function focusNextCell(cell: HTMLInputElement): void {
  const cells = [...document.querySelectorAll<HTMLInputElement>(".bowling-grid [inputmode]")];
  cells[cells.indexOf(cell) + 1]?.focus();
}
