import { copyText } from "../../kit/clipboard.ts";
import { Observable } from "../../kit/observable.ts";
import { engine, status, tell, tool } from "../state.ts";
import { fitView, hoveredCell, isInView, middleCell } from "./looking.ts";
import { arrive, openText } from "./opening.ts";

/** The text of the floating cells, while they are a paste from elsewhere that could be opened instead. */
export const pastedText = new Observable<string | undefined>(undefined);

let lastCopy = "";

/** Windows changes line endings on the clipboard. */
function isOwnCopy(text: string): boolean {
  return text.replaceAll("\r", "") === lastCopy.replaceAll("\r", "");
}

export async function pasteInto(text: string): Promise<void> {
  const arrival = await engine.call("paste", text, hoveredCell() ?? middleCell());
  arrive(arrival);
  tool.value = "select";
  if (arrival.bounds && !isInView(arrival.bounds)) fitView(arrival.bounds);
  pastedText.value = isOwnCopy(text) ? undefined : text;
  const stopWatching = status.subscribe(() => {
    if (status.value?.pasteMode) return;
    pastedText.value = undefined;
    stopWatching();
  });
}

/** Pasting opens the pattern when the board holds nothing of the user's, and otherwise adds it to what is there. */
export async function paste(text: string): Promise<void> {
  const opens = !isOwnCopy(text) && ((await engine.call("isVacant")) || (await engine.call("isRuleAlone", text)));
  await (opens ? openText(text) : pasteInto(text));
}

export function openInstead(text: string): Promise<void> {
  tell("edit", { kind: "cancel" });
  return openText(text);
}

/** Copies the selection as RLE, or with no selection the whole pattern. */
export function copy(): Promise<boolean> {
  const text = engine.call("copy").then((copied) => {
    lastCopy = copied;
    return copied;
  });
  return copyText(text, status.value?.selection ? "Copied the selection as RLE." : "Copied the pattern as RLE.");
}

export async function cut(): Promise<void> {
  if (status.value?.selection && (await copy())) tell("edit", { kind: "clear" });
}

/** What was last copied here, which can be pasted even where the browser keeps the clipboard from the page. */
export function copiedText(): string {
  return lastCopy;
}
