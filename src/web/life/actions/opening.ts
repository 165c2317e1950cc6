// Bringing patterns onto the board, and copying them off it.
import { copyText } from "../../kit/clipboard.ts";
import type { OpenedFile } from "../../kit/files.tsx";
import { attempt, dismissErrors, notify } from "../../kit/toasts.tsx";
import type { Origin } from "../session/origins.ts";
import type { Arrival } from "../session/protocol.ts";
import { closeDialog, engine, hoveredCell, isFollowing, status, tell, tool, warnings } from "../state.ts";
import { fitView, isInView, middleCell, present } from "./looking.ts";

let lastCopy = "";

function arrive(arrival: Arrival): void {
  dismissErrors();
  closeDialog();
  warnings.value = arrival.warnings;
}

export async function open(origin: Origin): Promise<void> {
  showOpened(await engine.call("open", origin));
}

export async function openWork(id: string): Promise<void> {
  showOpened(await engine.call("openWork", id));
}

function showOpened(arrival: Arrival): void {
  arrive(arrival);
  isFollowing.value = false;
  tool.value = arrival.bounds ? "move" : "draw";
  present(arrival.bounds);
}

export async function openFile(file: OpenedFile): Promise<void> {
  const { rule, arrival } = await engine.call("openFile", file);
  if (arrival) showOpened(arrival);
  else closeDialog();
  if (rule === undefined) return;
  const use = { label: "Use it", run: () => attempt(() => changeRule(rule)) };
  notify(`Loaded the rule ${rule}.`, arrival ? undefined : use);
}

export async function changeRule(text: string): Promise<void> {
  const edge = status.value?.rule.name.split(":")[1];
  const arrival = await engine.call("changeRule", text);
  arrive(arrival);
  if (status.value?.edge && status.value.rule.name.split(":")[1] !== edge) present(arrival.bounds);
}

export async function pasteInto(text: string): Promise<void> {
  const arrival = await engine.call("paste", text, hoveredCell.value ?? middleCell());
  arrive(arrival);
  tool.value = "select";
  if (arrival.bounds && !isInView(arrival.bounds)) fitView(arrival.bounds);
}

/** Pasting opens the pattern when the board holds nothing of the user's, and otherwise adds it to what is there. */
export async function paste(text: string): Promise<void> {
  if (text !== lastCopy && (await engine.call("isVacant"))) await open({ kind: "text", text });
  else await pasteInto(text);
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
