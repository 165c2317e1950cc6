import { signal } from "@preact/signals";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const offlineReady = signal(false);
export const installOffer = signal<InstallOffer | undefined>(undefined);

/** A new version that has been downloaded. */
export const update = signal<ServiceWorker | undefined>(undefined);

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
    if (waiting && active) update.value = waiting;
  };
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  await navigator.serviceWorker.ready;
  offlineReady.value = true;
}

/** A page never reloads unasked: someone may be in the middle of a game. */
export function switchToUpdate(): void {
  const worker = update.value;
  if (worker?.state !== "installed") location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  worker?.postMessage("take-over");
}
