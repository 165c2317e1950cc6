import { useEffect } from "preact/hooks";

/** Keeps the screen on while the component is shown. A browser may refuse, as on a low battery, and that is no fault. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser lets go of the lock whenever the page is hidden.
    const request = (): void => {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, []);
}
