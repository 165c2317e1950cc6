import type { GameTypes } from "../../arcade/rules.ts";
import type { Cabinet } from "./cabinet.ts";
import { Gamepads } from "./gamepad.ts";
import { keyDown, keyUp } from "./keyboard.ts";
import { Speaker } from "./speaker.ts";

/** Above this speed the sounds of a replay would only be a din. */
const FASTEST_WITH_SOUND = 2;

/** Connects the cabinet to the browser's clock, screen, speaker and controls. Returns the function that disconnects it. */
export function powerOn<T extends GameTypes>(
  cabinet: Cabinet<T>,
  canvas: HTMLCanvasElement,
  bezel: HTMLElement,
): () => void {
  const connection = new AbortController();
  const display = cabinet.machine.newDisplay(canvas);
  const speaker = new Speaker();
  const gamepads = new Gamepads();
  listen(cabinet, speaker, connection.signal);

  const sizes = new ResizeObserver(([entry]) => {
    if (entry) display.fit(entry.contentRect.width, entry.contentRect.height);
    display.draw(cabinet.scene);
  });
  sizes.observe(bezel);

  let lastTime: number | undefined;
  let drawn: unknown;
  let request = requestAnimationFrame(function refresh(time) {
    request = requestAnimationFrame(refresh);
    if (gamepads.poll(cabinet)) speaker.wake();
    const events = cabinet.advance(time - (lastTime ?? time));
    lastTime = time;
    const { muted } = cabinet.records.preferences;
    if (!muted && cabinet.speed.value <= FASTEST_WITH_SOUND) speaker.play(events.flatMap(cabinet.machine.tonesFor));
    cabinet.isSoundBlocked.value = !muted && speaker.isBlocked && !navigator.userActivation?.hasBeenActive;
    if (!cabinet.paused.value || cabinet.status.value !== drawn) display.draw(cabinet.scene);
    drawn = cabinet.status.value;
  });

  return () => {
    cancelAnimationFrame(request);
    connection.abort();
    sizes.disconnect();
    speaker.close();
    cabinet.pause();
  };
}

function listen<T extends GameTypes>(cabinet: Cabinet<T>, speaker: Speaker, signal: AbortSignal): void {
  addEventListener("keydown", (event) => keyDown(cabinet, event), { signal });
  addEventListener("keyup", (event) => keyUp(cabinet, event), { signal });
  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => speaker.wake(), { signal });
  // A page that is out of sight may be closed without another word. A pause stores the game.
  for (const type of ["blur", "beforeunload", "pagehide"]) addEventListener(type, () => cabinet.pause(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && cabinet.pause(), { signal });
}
