// Picking up where this tab left off. The worker stores the work; the tab remembers which work, and where it looked.
import type { Camera } from "../board/camera.ts";
import { camera, engine, saving, status, tell, unreadable } from "../state.ts";
import { present } from "./looking.ts";

const KEY = "parlour.life.tab";
const VERSION = 1;

let resumed: Promise<void> | undefined;

export function resume(): Promise<void> {
  resumed ??= begin();
  return resumed;
}

async function begin(): Promise<void> {
  const tab = recallTab();
  const { id, bounds, problem } = await engine.call("begin", tab?.work);
  if (problem && id !== undefined) unreadable.value = { id, problem };
  else saving.value = { isPending: false, problem };

  if (tab && tab.work === id && !problem) camera.value = tab.camera;
  else present(bounds);
  addEventListener("pagehide", () => rememberTab(saving.value.storedAs ?? id));
  document.addEventListener("visibilitychange", () => tell("flush"));
  addEventListener("beforeunload", (event) => {
    if ((saving.value.isPending || saving.value.problem) && status.value?.isEdited && !status.value.goal)
      event.preventDefault();
  });
}

function recallTab(): { readonly work: string; readonly camera: Camera } | undefined {
  try {
    const { version, work, x, y, zoom } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return version === VERSION && Number.isFinite(zoom)
      ? { work, camera: { x: BigInt(x), y: BigInt(y), zoom } }
      : undefined;
  } catch {
    return undefined;
  }
}

function rememberTab(work: string | undefined): void {
  const { x, y, zoom } = camera.value;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, work, x: String(x), y: String(y), zoom }));
  } catch {
    // Without it the tab opens the latest work, fitted to the board.
  }
}
