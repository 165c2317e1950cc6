import type { ButtonName } from "../../arcade/engine.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import type { Cabinet } from "./cabinet.ts";

/** By position on the keyboard, so that they lie together in any layout. */
const STEERING: Readonly<Record<string, ButtonName>> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
};
const JUMP_SECONDS = 5;

function buttonFor<T extends GameTypes>({ machine }: Cabinet<T>, code: string): ButtonName | undefined {
  return STEERING[code] ?? machine.controls.find(({ keys }) => keys.includes(code))?.name;
}

export function keyDown<T extends GameTypes>(cabinet: Cabinet<T>, event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  const button = buttonFor(cabinet, event.code);
  if (button && cabinet.isLive) {
    event.preventDefault();
    cabinet.buttons.set(button, event.code, true);
    return;
  }
  const isOnControl = target.closest("a, button, input:not([type=range]), summary") !== null;
  const command = commandFor(cabinet, event.key.toLowerCase(), isOnControl);
  if (!command) return;
  event.preventDefault();
  // Fire that is still held when a game ends must not start the next one.
  if (!event.repeat || [",", ".", "ArrowLeft", "ArrowRight"].includes(event.key)) command();
}

export function keyUp<T extends GameTypes>(cabinet: Cabinet<T>, event: KeyboardEvent): void {
  const button = buttonFor(cabinet, event.code);
  if (!button) return;
  cabinet.buttons.set(button, event.code, false);
  // Firefox presses a focused button when Space comes up.
  if (cabinet.isLive && event.code === "Space") event.preventDefault();
}

/** A focused control keeps Space and Enter, except for the timeline, which has no use for them. */
function commandFor<T extends GameTypes>(
  cabinet: Cabinet<T>,
  key: string,
  isOnControl: boolean,
): (() => void) | undefined {
  const { kind } = cabinet.show.value;
  const isGo = !isOnControl && (key === " " || key === "enter");
  if (key === "m") return () => cabinet.records.toggleMute();
  if (kind === "attract")
    return isGo || key === "1" || key === "2" ? () => cabinet.start(key === "2" ? 2 : 1) : undefined;
  if (isGo || key === "p" || key === "escape") return () => cabinet.togglePause();
  return kind === "watch" ? watchCommandFor(cabinet, key) : undefined;
}

function watchCommandFor<T extends GameTypes>(cabinet: Cabinet<T>, key: string): (() => void) | undefined {
  const frame = cabinet.status.value?.frame ?? 0;
  if (key === "t") return () => cabinet.takeOver();
  if (key === "," || key === ".") {
    return () => {
      cabinet.pause();
      cabinet.seek(frame + (key === "," ? -1 : 1));
    };
  }
  if (key !== "arrowleft" && key !== "arrowright") return undefined;
  const jump = Math.round(JUMP_SECONDS * cabinet.machine.engine.SCREEN.framesPerSecond);
  return () => cabinet.seek(frame + (key === "arrowleft" ? -jump : jump));
}
