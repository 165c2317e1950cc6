import type { OpenedFile } from "../../kit/files.tsx";
import { dismissErrors, notify } from "../../kit/toasts.tsx";
import { focusBoard } from "../focus.ts";
import type { Origin } from "../session/origins.ts";
import type { Arrival } from "../session/protocol.ts";
import type { Opened } from "../session/transfers.ts";
import type { BoardState } from "../state.ts";
import { present } from "./looking.ts";

export function arrive(board: BoardState, arrival: Pick<Arrival, "warnings">): void {
  dismissErrors();
  board.closeDialog();
  focusBoard();
  board.opened.value = undefined;
  board.warnings.value = arrival.warnings;
}

export async function open(board: BoardState, origin: Origin): Promise<void> {
  await board.work.start();
  showOpened(board, origin, await board.engine.call("open", origin));
}

function showOpened(board: BoardState, origin: Origin | undefined, arrival: Arrival): void {
  arrive(board, arrival);
  if (origin?.kind === "file" || origin?.kind === "text") board.opened.value = { origin, zip: arrival.zip };
  board.tool.value = arrival.bounds ? "move" : "draw";
  present(board, arrival.bounds);
}

export async function openFile(board: BoardState, file: OpenedFile): Promise<void> {
  showOutcome(board, { kind: "file", file }, await board.engine.call("openFile", file));
}

export async function openText(board: BoardState, text: string): Promise<void> {
  showOutcome(board, { kind: "text", text }, await board.engine.call("openText", text));
}

function showOutcome(board: BoardState, origin: Origin, { rule, arrival }: Opened): void {
  if (arrival) showOpened(board, rule === undefined ? origin : undefined, arrival);
  else board.closeDialog();
  if (rule !== undefined) notify(`Loaded the rule ${rule}.${arrival ? "" : " To use it, choose it under Rule."}`);
}

export async function changeRule(board: BoardState, text: string): Promise<void> {
  const gridName = (): string | undefined => board.status.value?.rule.name.split(":")[1];
  const before = gridName();
  const arrival = await board.engine.call("changeRule", text);
  arrive(board, arrival);
  if (board.status.value?.edge && gridName() !== before) present(board, arrival.bounds);
}
