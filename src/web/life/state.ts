// The page's side of one board.
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ParlourError, type Problem } from "../../core/errors.ts";
import type { Bounds } from "../../life/index.ts";
import { theme } from "../kit/theme.ts";
import { reportError } from "../kit/toasts.tsx";
import { WorkerClient } from "../kit/worker.ts";
import { boardColours } from "./board/colours.ts";
import { Viewpoint } from "./board/viewpoint.ts";
import type { ReadOrigin } from "./session/origins.ts";
import type { Arrival, News, Reading, Status } from "./session/protocol.ts";
import type { Api } from "./session/worker.ts";
import type { Cell } from "./shapes.ts";
import { WorkSync } from "./work-sync.ts";

export type Tool = "move" | "draw" | "select";
export type DialogName = "open" | "new" | "paste" | "export" | "details" | "fill" | "keys";

export class BoardState {
  readonly engine: WorkerClient<Api, News> = new WorkerClient<Api, News>(
    () => new Worker(new URL("./session/worker.ts", import.meta.url), { type: "module" }),
    (news) => this.#hear(news),
  );
  readonly view = new Viewpoint();
  readonly work: WorkSync = new WorkSync(this);

  readonly status = signal<Status | undefined>(undefined);
  readonly reading = signal<Reading | undefined>(undefined);
  /** Goes up whenever the worker's cells may have changed. */
  readonly revision = signal(0);
  /** The generation that identifying has reached. */
  readonly identifying = signal(0n);
  readonly warnings = signal<readonly Problem[]>([]);
  /** The file or text that the warnings are about, while it could be opened another way, and the patterns of its zip. */
  readonly opened = signal<{ readonly origin: ReadOrigin; readonly zip: Arrival["zip"] } | undefined>(undefined);
  readonly colours = computed(() =>
    boardColours(this.status.value?.rule ?? { states: 2, colours: undefined }, theme.value),
  );

  readonly tool = signal<Tool>("move");
  readonly drawingState = signal(1);
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The cell that the keyboard is on. */
  readonly cursor = signal<Cell | undefined>(undefined);
  /** The corner that stays put while Shift and the arrows stretch a selection. */
  corner: Cell | undefined;
  /** The selection while it is being dragged out, which shows without waiting for the worker. */
  readonly marquee = signal<Bounds | undefined>(undefined);
  /** The text of the floating cells, while they are a paste from elsewhere that could be opened instead. */
  readonly pastedText = signal<string | undefined>(undefined);

  /** Settles when `status` shows the outcome of every command so far. */
  commandsDone: Promise<unknown> = Promise.resolve();

  /** Has the worker do something whose only answer is the news that follows, and shows any error. */
  tell<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): void {
    this.commandsDone = this.engine.call(name, ...args).catch(reportError);
  }

  showDialog(name: DialogName): void {
    this.dialog.value = name;
  }

  closeDialog(): void {
    this.dialog.value = undefined;
  }

  #hear(news: News): void {
    switch (news.kind) {
      case "status":
        if (this.drawingState.value >= news.status.rule.states) this.drawingState.value = 1;
        if (!news.status.pasteMode) this.pastedText.value = undefined;
        this.view.useShape(news.status.rule);
        this.status.value = news.status;
        this.revision.value++;
        break;
      case "advanced":
        this.revision.value++;
        break;
      case "identifying":
        this.identifying.value = news.generation;
        break;
      case "warning":
        this.opened.value = undefined;
        this.warnings.value = [news.problem];
        break;
      case "failed":
        reportError(new ParlourError(news.problem.code, news.problem.message, news.problem));
        break;
      default:
        this.work.hear(news);
    }
  }
}

export const BoardContext = createContext<BoardState | undefined>(undefined);

/** The board that a component belongs to. */
export function useBoard(): BoardState {
  const board = useContext(BoardContext);
  if (!board) throw new Error("This component needs a BoardContext around it");
  return board;
}
