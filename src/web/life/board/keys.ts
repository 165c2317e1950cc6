// The keyboard. Where Golly has a key for something, this is the same key.
import { attempt } from "../../kit/toasts.tsx";
import { fitPattern, toggleFollowing, toggleLines } from "../actions/looking.ts";
import { copy, cut, paste } from "../actions/pasting.ts";
import { changeSpeed, step, stepBack, toggleRunning } from "../actions/running.ts";
import type { Edit } from "../session/edits.ts";
import type { BoardState, DialogName, Tool } from "../state.ts";
import { ARROWS, pressArrow, toggleAtCursor } from "./arrows.ts";

type Action = (board: BoardState) => unknown;

export interface Shortcut {
  readonly label: string;
  /** As the help shows them. A letter is the key alone, and Ctrl is also the Mac's Command. */
  readonly keys: Readonly<Record<string, Action>>;
}

const edit =
  (change: Edit): Action =>
  (board) =>
    board.tell("edit", change);
const zoom =
  (doublings: number): Action =>
  (board) =>
    board.view.zoom(doublings);
const pace =
  (places: number): Action =>
  (board) =>
    changeSpeed(board, places);
const show =
  (dialog: DialogName): Action =>
  (board) =>
    board.showDialog(dialog);
const travel =
  (direction: "undo" | "redo"): Action =>
  (board) =>
    board.work.travel(direction);
const use =
  (chosen: Tool): Action =>
  ({ tool }) => {
    tool.value = chosen;
  };
const cycleState =
  (by: number): Action =>
  ({ status, drawingState }) => {
    const states = status.value?.rule.states ?? 2;
    drawingState.value = (drawingState.value + by + states) % states;
  };

function confirm(board: BoardState): void {
  if (board.status.value?.pasteMode) board.tell("edit", { kind: "place" });
  else toggleRunning(board);
}

function backOut(board: BoardState): void {
  if (board.status.value?.goal) board.tell("stop");
  else if (board.status.value?.pasteMode) board.tell("edit", { kind: "cancel" });
  else board.tell("select", undefined);
}

export const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Run: [
    { label: "Run or stop; place a paste", keys: { Enter: confirm } },
    { label: "Step, step back", keys: { Space: step, B: stepBack } },
    { label: "Faster, slower", keys: { "+": pace(1), "-": pace(-1) } },
    { label: "Rewind to the start", keys: { R: edit({ kind: "rewind" }) } },
    { label: "Stop; cancel; deselect", keys: { Escape: backOut } },
  ],
  Look: [
    { label: "Zoom in, out", keys: { "]": zoom(1), "[": zoom(-1) } },
    { label: "Zoom by 1,024", keys: { "}": zoom(10), "{": zoom(-10) } },
    { label: "Fit, keep fitting", keys: { F: fitPattern, T: toggleFollowing } },
    { label: "Grid lines", keys: { L: toggleLines } },
    { label: "Open, this help", keys: { O: show("open"), "?": show("keys") } },
  ],
  Draw: [
    { label: "Move, draw, select", keys: { H: use("move"), D: use("draw"), S: use("select") } },
    { label: "Set or clear the cursor's cell", keys: { C: toggleAtCursor } },
    { label: "Previous state, next", keys: { ",": cycleState(-1), ".": cycleState(1) } },
    { label: "Undo, redo", keys: { "Ctrl+Z": travel("undo"), "Ctrl+Y": travel("redo") } },
  ],
  Select: [
    { label: "Select all", keys: { "Ctrl+A": (board) => board.tell("selectAll") } },
    { label: "Copy, cut", keys: { "Ctrl+C": copy, "Ctrl+X": cut } },
    { label: "Pick up, to move by arrows", keys: { M: edit({ kind: "lift" }) } },
    {
      label: "Rotate",
      keys: { ">": edit({ kind: "turn", turn: "clockwise" }), "<": edit({ kind: "turn", turn: "anticlockwise" }) },
    },
    { label: "Flip", keys: { X: edit({ kind: "turn", turn: "flip-x" }), Y: edit({ kind: "turn", turn: "flip-y" }) } },
    { label: "Clear", keys: { Delete: edit({ kind: "clear" }) } },
  ],
};

const SYNONYMS: Readonly<Record<string, string>> = {
  " ": "Space",
  "=": "+",
  Backspace: "Delete",
  "Ctrl+Shift+Z": "Ctrl+Y",
};

function nameOf(event: KeyboardEvent): string {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // AltGr, which types brackets on many keyboards, comes as Ctrl and Alt together.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  const name = isCommand ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key;
  return SYNONYMS[name] ?? name;
}

function isTyping({ target }: Event): boolean {
  const field = "input:not([type=radio], [type=checkbox]), textarea, select";
  return document.querySelector("dialog[open]") !== null || (target instanceof Element && target.matches(field));
}

/** Leaves to the browser the keys that work the focused control, and copying of selected text. */
function isBrowsers(event: KeyboardEvent, name: string): boolean {
  const isOnControl = event.target instanceof Element && event.target.matches("a, button, input, summary, section");
  if (name === "Enter" || name === "Space" || name in ARROWS) return isOnControl || event.altKey;
  if (name === "Ctrl+C") return getSelection()?.isCollapsed === false;
  return event.altKey && /^[A-Z]$/.test(name);
}

function actionOf(event: KeyboardEvent): Action | undefined {
  const name = nameOf(event);
  if (isTyping(event) || isBrowsers(event, name)) return undefined;
  const arrow = ARROWS[name];
  if (arrow) return (board) => pressArrow(board, arrow, event.shiftKey);
  return Object.values(SHORTCUTS)
    .flat()
    .find(({ keys }) => name in keys)?.keys[name];
}

export function listenToKeys(board: BoardState, signal: AbortSignal): void {
  // What a key does can depend on what the one before did, so quick presses wait their turn.
  let pressed: Promise<unknown> = Promise.resolve();
  const pressKey = (event: KeyboardEvent): void => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    pressed = pressed.then(() => board.commandsDone).then(() => void attempt(() => action(board)));
  };
  const pasteText = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !isTyping(event)) void attempt(() => paste(board, text));
  };
  document.addEventListener("keydown", pressKey, { signal });
  document.addEventListener("paste", pasteText, { signal });
}
