import type { Integer } from "../arguments.ts";
import type { HelperThread, Threads } from "../kernel/helpers.ts";
import type { Pattern } from "../pattern.ts";
import { type Platform, threadsOn } from "./platform.ts";
import { type RunOptions, runOn } from "./run.ts";

/**
 * Threads for a `Universe`: so many, or one for each core. A browser has them only on a page that is isolated by COOP and
 * COEP headers. Where there are none this gives undefined, and the universe runs on its caller's thread.
 */
export function availableThreads(count?: number): Threads | undefined {
  return threadsOn(browser(), count);
}

/** Runs a pattern for so many generations on every core, and lets events in as it goes. */
export function runPattern(pattern: Pattern, generations: Integer, options?: RunOptions): Promise<Pattern> {
  return runOn(browser(), pattern, generations, options);
}

function browser(): Platform {
  const canShare = globalThis.crossOriginIsolated;
  return {
    cores: () => (canShare ? navigator.hardwareConcurrency : 1),
    startThread: canShare ? startThread : undefined,
    pause,
  };
}

function startThread(source: string): HelperThread {
  const script = `onmessage = ({ data }) => (${source})(data);`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  return {
    postMessage: (message) => worker.postMessage(message),
    terminate(): void {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** A timer would do, but browsers stretch the shortest to 4 ms. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
