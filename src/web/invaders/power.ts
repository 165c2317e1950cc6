import type { Cabinet } from "./cabinet.ts";
import { Display } from "./display.ts";
import { Gamepads } from "./gamepad.ts";
import { keyDown, keyUp } from "./keyboard.ts";
import { preferences } from "./preferences.ts";
import { Speaker } from "./sound.ts";

/** Above this speed the sounds of a replay would only be a din. */
const FASTEST_WITH_SOUND = 2;

/** Connects the cabinet to the browser's clock, screen, speaker and controls. Returns the function that disconnects it. */
export function powerOn(cabinet: Cabinet, canvas: HTMLCanvasElement, bezel: HTMLElement): () => void {
  const connection = new AbortController();
  const display = new Display(canvas);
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
    gamepads.poll(cabinet);
    const events = cabinet.advance(time - (lastTime ?? time));
    lastTime = time;
    if (!preferences.value.muted && cabinet.speed.value <= FASTEST_WITH_SOUND) speaker.play(events);
    if (!cabinet.paused.value || cabinet.status.value !== drawn) display.draw(cabinet.scene);
    drawn = cabinet.status.value;
  });

  return () => {
    cancelAnimationFrame(request);
    connection.abort();
    sizes.disconnect();
    speaker.close();
    leave(cabinet);
  };
}

function listen(cabinet: Cabinet, speaker: Speaker, signal: AbortSignal): void {
  addEventListener("keydown", (event) => keyDown(cabinet, event), { signal });
  addEventListener("keyup", (event) => keyUp(cabinet, event), { signal });
  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => speaker.wake(), { signal });
  addEventListener("blur", () => cabinet.pause(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && leave(cabinet), { signal });
}

/** A page that is out of sight may be closed without another word, so the score so far is kept. */
function leave(cabinet: Cabinet): void {
  cabinet.pause();
  if (cabinet.isInGame) cabinet.recordScore();
}
