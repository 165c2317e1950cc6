// The threads that help one machine. See assembly/team.ts for how they meet its leader.

/** A worker thread, as both Node and browsers make them. */
export interface HelperThread {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

/**
 * Starts a worker thread that calls a function with the first message that it gets. `source` is that function's text,
 * which needs nothing but WebAssembly.
 */
export type StartThread = (source: string) => HelperThread;

/** The threads that an engine may use. */
export interface Threads {
  /** With the caller's own. */
  readonly count: number;
  readonly start: StartThread;
}

/** A call of one of a machine's exports. */
export type Call = readonly [name: string, ...args: (number | boolean)[]];

/** All that a helper needs to make its own instance over a machine's memory. */
export interface Blueprint {
  readonly memory: WebAssembly.Memory;
  readonly engine: WebAssembly.Module;
  /** The row kernels for even and odd generations, if the rule has any. */
  readonly kernels: readonly WebAssembly.Module[];
  readonly calls: readonly Call[];
}

/** As many as assembly/team.ts allows. */
export const MOST_THREADS = 64;

/** Text, so that no bundler has to find a worker's file. A helper that runs out of memory leaves that to the leader. */
const HELPER_SOURCE = `({ memory, engine, kernels, calls }) => {
  const env = { memory };
  const full = {};
  const outOfMemory = () => { throw full; };
  const [even = outOfMemory, odd = even] = kernels.map((kernel) => new WebAssembly.Instance(kernel, { env }).exports.run);
  const host = { evenTileBlocks: even, oddTileBlocks: odd, evenBlockRows: even, oddBlockRows: odd, outOfMemory };
  const { exports } = new WebAssembly.Instance(engine, { env, host });
  for (const [name, ...args] of calls) exports[name](...args);
  for (;;) {
    try {
      exports.help();
      exports.leaveJob(false);
    } catch (error) {
      exports.leaveJob(error !== full);
      if (error !== full) throw error;
    }
  }
}`;

/**
 * Starts a thread that helps until it is terminated, or gives undefined if the platform refuses. WebKitGTK, for one, makes
 * shared memory and then will not pass it to another thread.
 */
export function startHelper({ start }: Threads, blueprint: Blueprint): HelperThread | undefined {
  let thread: HelperThread | undefined;
  try {
    thread = start(HELPER_SOURCE);
    thread.postMessage(blueprint);
    return thread;
  } catch {
    thread?.terminate();
    return undefined;
  }
}

/** Whether this thread may wait on shared memory, which a browser's main thread may not. */
export function maySleep(memory: WebAssembly.Memory): boolean {
  try {
    Atomics.wait(new Int32Array(memory.buffer), 0, 1, 0);
    return true;
  } catch {
    return false;
  }
}
