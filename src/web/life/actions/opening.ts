import { ParlourError } from "../../../core/errors.ts";
import type { OpenedFile } from "../../kit/files.tsx";
import { attempt, dismissErrors, notify } from "../../kit/toasts.tsx";
import { focusBoard } from "../board/focus.ts";
import type { Origin } from "../session/origins.ts";
import type { Arrival } from "../session/protocol.ts";
import type { Opened } from "../session/transfers.ts";
import { closeDialog, engine, isFollowing, status, tool, unreadable, warnings } from "../state.ts";
import { present } from "./looking.ts";

export function arrive(arrival: Arrival): void {
  dismissErrors();
  closeDialog();
  focusBoard();
  warnings.value = arrival.warnings;
}

export async function open(origin: Origin): Promise<void> {
  showOpened(await engine.call("open", origin));
}

export async function openWork(id: string): Promise<void> {
  try {
    showOpened(await engine.call("openWork", id));
  } catch (error) {
    if (!(error instanceof ParlourError) || error.code !== "store-unreadable") throw error;
    unreadable.value = { id, problem: error.toProblem() };
    closeDialog();
  }
}

function showOpened(arrival: Arrival): void {
  arrive(arrival);
  isFollowing.value = false;
  tool.value = arrival.bounds ? "move" : "draw";
  present(arrival.bounds);
}

export async function openFile(file: OpenedFile): Promise<void> {
  showOutcome(await engine.call("openFile", file));
}

export async function openText(text: string): Promise<void> {
  showOutcome(await engine.call("openText", text));
}

function showOutcome({ rule, arrival }: Opened): void {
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
