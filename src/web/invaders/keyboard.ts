import type { ButtonName } from "../../arcade/engine.ts";
import { SCREEN } from "../../invaders/index.ts";
import type { Cabinet } from "./cabinet.ts";
import { toggleMute } from "./preferences.ts";

/** By position on the keyboard, so that they lie together in any layout. */
const BUTTONS: Readonly<Record<string, ButtonName>> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  Space: "fire",
  ArrowUp: "fire",
  KeyW: "fire",
};
const JUMP_FRAMES = Math.round(5 * SCREEN.framesPerSecond);

export function keyDown(cabinet: Cabinet, event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, input[type=text]")) return;
  const button = BUTTONS[event.code];
  if (button && cabinet.isLive) {
    event.preventDefault();
    cabinet.buttons.set(button, event.code, true);
    return;
  }
  const isOnControl = target.closest("a, button, input, summary") !== null;
  const command = commandFor(cabinet, event.key.toLowerCase(), isOnControl);
  if (!command) return;
  event.preventDefault();
  // Fire that is still held when a game ends must not start the next one.
  if (!event.repeat || [",", ".", "ArrowLeft", "ArrowRight"].includes(event.key)) command();
}

export function keyUp(cabinet: Cabinet, event: KeyboardEvent): void {
  const button = BUTTONS[event.code];
  if (!button) return;
  cabinet.buttons.set(button, event.code, false);
  // Firefox presses a focused button when Space comes up.
  if (cabinet.isLive && event.code === "Space") event.preventDefault();
}

/** A focused control keeps the keys that it has a use for. */
function commandFor(cabinet: Cabinet, key: string, isOnControl: boolean): (() => void) | undefined {
  const { kind } = cabinet.show.value;
  const isGo = !isOnControl && (key === " " || key === "enter");
  if (key === "m") return toggleMute;
  if (kind === "attract")
    return isGo || key === "1" || key === "2" ? () => cabinet.start(key === "2" ? 2 : 1) : undefined;
  if (isGo || key === "p" || key === "escape") return () => cabinet.togglePause();
  return kind === "watch" ? watchCommandFor(cabinet, key, isOnControl) : undefined;
}

function watchCommandFor(cabinet: Cabinet, key: string, isOnControl: boolean): (() => void) | undefined {
  const frame = cabinet.status.value?.frame ?? 0;
  if (key === "t") return () => cabinet.takeOver();
  if (key === "," || key === ".") {
    return () => {
      cabinet.pause();
      cabinet.seek(frame + (key === "," ? -1 : 1));
    };
  }
  if (isOnControl || (key !== "arrowleft" && key !== "arrowright")) return undefined;
  return () => cabinet.seek(frame + (key === "arrowleft" ? -JUMP_FRAMES : JUMP_FRAMES));
}
