import { preferences } from "../documents.ts";
import { type Speed, speedBeside, speedNamed } from "../speeds.ts";
import type { BoardState } from "../state.ts";

function chosenSpeed(): Speed {
  return speedNamed(preferences.value.speed);
}

export function toggleRunning(board: BoardState): void {
  board.tell("toggleRunning", chosenSpeed());
}

export function step(board: BoardState): void {
  board.tell("advanceBy", chosenSpeed().step);
}

export function stepBack(board: BoardState): void {
  board.tell("advanceBy", -chosenSpeed().step);
}

export function chooseSpeed(board: BoardState, speed: Speed): void {
  preferences.value = { ...preferences.value, speed: speed.label };
  const goal = board.status.value?.goal;
  if (goal && "speed" in goal) board.tell("start", { speed });
}

export function changeSpeed(board: BoardState, places: number): void {
  chooseSpeed(board, speedBeside(chosenSpeed(), places));
}
