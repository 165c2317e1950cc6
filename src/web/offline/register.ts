import { Observable } from "../kit/observable.ts";
import { notify } from "../kit/toasts.tsx";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const offlineReady = new Observable(false);
export const installOffer = new Observable<InstallOffer | undefined>(undefined);

export function install(): void {
  void installOffer.value?.prompt();
  installOffer.value = undefined;
}

export function workOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    installOffer.value = event as InstallOffer;
  });
  // Plain HTTP and some private windows allow no service worker. The app still works there, but only online.
  register().catch(() => {});
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const offerUpdate = (): void => {
    const { waiting, active } = registration;
    if (waiting && active)
      notify("A new version of Parlour is ready.", { label: "Reload", run: () => switchTo(waiting) });
  };
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  await navigator.serviceWorker.ready;
  offlineReady.value = true;
}

/** A page never reloads unasked: someone may be in the middle of a game. */
function switchTo(worker: ServiceWorker): void {
  if (worker.state !== "installed") location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  worker.postMessage("take-over");
}
