// Calls to a module worker as typed promises. A ParlourError crosses with its code and place.
import { ParlourError, type Problem } from "../../core/errors.ts";
import { problemOf } from "./problems.ts";

type Methods<Api> = { [Name in keyof Api]: (...args: never[]) => unknown };

interface Call {
  readonly id: number;
  readonly name: string;
  readonly args: unknown[];
}

type Message =
  | { readonly kind: "result"; readonly id: number; readonly value: unknown }
  | { readonly kind: "failure"; readonly id: number; readonly problem: Problem }
  | { readonly kind: "news"; readonly value: unknown };

/** In the worker: answers calls with the methods of `api`. */
export function serve<Api extends Methods<Api>>(api: Api): void {
  addEventListener("message", async ({ data: { id, name, args } }: MessageEvent<Call>) => {
    try {
      const value = await api[name as keyof Api](...(args as never[]));
      postMessage({ kind: "result", id, value } satisfies Message);
    } catch (error) {
      postMessage({ kind: "failure", id, problem: problemOf(error) } satisfies Message);
    }
  });
}

/** In the worker: tells the page something that it did not ask for, such as progress. */
export function announce<News>(value: News, transfer: Transferable[] = []): void {
  postMessage({ kind: "news", value } satisfies Message, { transfer });
}

/** In the page: a worker that starts at the first call, and again at the first call after `stop`. */
export class WorkerClient<Api extends Methods<Api>, News = never> {
  readonly #start: () => Worker;
  readonly #onNews: ((news: News) => void) | undefined;
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(error: unknown): void }>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(start: () => Worker, onNews?: (news: News) => void) {
    this.#start = start;
    this.#onNews = onNews;
  }

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#worker ??= this.#connect();
      this.#worker.postMessage({ id, name, args } satisfies Call);
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** Ends the worker at once. Calls under way fail with the code `cancelled`, which `reportError` ignores. */
  stop(): void {
    this.#end(new ParlourError("cancelled", "The work was cancelled."));
  }

  #connect(): Worker {
    const worker = this.#start();
    worker.onmessage = ({ data }: MessageEvent<Message>) => worker === this.#worker && this.#receive(data);
    worker.onerror = () =>
      this.#end(new ParlourError("worker-failed", "The engine stopped. Reload the page to go on."));
    return worker;
  }

  #receive(message: Message): void {
    if (message.kind === "news") {
      this.#onNews?.(message.value as News);
      return;
    }
    const caller = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.kind === "result") caller?.resolve(message.value as never);
    else caller?.reject(new ParlourError(message.problem.code, message.problem.message, message.problem));
  }

  #end(reason: ParlourError): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }
}
