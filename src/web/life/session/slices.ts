/** Lets the worker answer waiting messages. A timer would do, but browsers stretch the shortest to 4 ms. */
export function yieldToMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** How long the worker computes between yields: under a frame, so that the board keeps up. */
export const SLICE_MS = 12;
