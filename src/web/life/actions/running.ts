import { type Speed, speedBeside, speedNamed } from "../speeds.ts";
import { preferences, status, tell } from "../state.ts";

function chosenSpeed(): Speed {
  return speedNamed(preferences.value.speed);
}

export function toggleRunning(): void {
  tell("toggleRunning", chosenSpeed());
}

export function step(): void {
  tell("advanceBy", chosenSpeed().step);
}

export function stepBack(): void {
  tell("advanceBy", -chosenSpeed().step);
}

export function chooseSpeed(speed: Speed): void {
  preferences.update((others) => ({ ...others, speed: speed.label }));
  const goal = status.value?.goal;
  if (goal && "speed" in goal) tell("start", { speed });
}

export function changeSpeed(places: number): void {
  chooseSpeed(speedBeside(chosenSpeed(), places));
}
