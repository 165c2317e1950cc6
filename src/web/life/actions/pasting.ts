import { copyText } from "../../kit/clipboard.ts";
import type { BoardState } from "../state.ts";
import { arrive, openText } from "./opening.ts";

let lastCopy = "";

/** Windows changes line endings on the clipboard. */
function isOwnCopy(text: string): boolean {
  return text.replaceAll("\r", "") === lastCopy.replaceAll("\r", "");
}

export async function pasteInto(board: BoardState, text: string): Promise<void> {
  const { view } = board;
  const arrival = await board.engine.call("paste", text, view.hoveredCell ?? view.middleCell);
  arrive(board, arrival);
  board.tool.value = "select";
  if (arrival.bounds && !view.shows(arrival.bounds)) view.fit(arrival.bounds);
  board.pastedText.value = isOwnCopy(text) ? undefined : text;
}

/** Pasting opens the pattern when the board holds nothing of the user's, and otherwise adds it to what is there. */
export async function paste(board: BoardState, text: string): Promise<void> {
  const { engine } = board;
  const opens = !isOwnCopy(text) && ((await engine.call("isVacant")) || (await engine.call("isRuleAlone", text)));
  await (opens ? openText : pasteInto)(board, text);
}

export function openInstead(board: BoardState, text: string): Promise<void> {
  board.tell("edit", { kind: "cancel" });
  return openText(board, text);
}

/** Copies the selection as RLE, or with no selection the whole pattern. */
export function copy({ engine, status }: BoardState): Promise<boolean> {
  const text = engine.call("copy").then((copied) => {
    lastCopy = copied;
    return copied;
  });
  return copyText(text, status.value?.selection ? "Copied the selection as RLE." : "Copied the pattern as RLE.");
}

export async function cut(board: BoardState): Promise<void> {
  if (board.status.value?.selection && (await copy(board))) board.tell("edit", { kind: "clear" });
}

/** What was last copied here, which can be pasted even where the browser keeps the clipboard from the page. */
export function copiedText(): string {
  return lastCopy;
}
