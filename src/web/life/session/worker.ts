// The Life engine's thread. The page calls the commands below, and hears of the outcome as news.
import { type Bounds, changeRule, parseGenerations, parseRule } from "../../../life/index.ts";
import { serve } from "../../kit/worker.ts";
import type { Window } from "../board/camera.ts";
import { type Cell, most } from "../shapes.ts";
import type { Speed } from "../speeds.ts";
import { edited, startOf } from "./draft.ts";
import { applyEdit, type Edit } from "./edits.ts";
import { type Animation, type Exported, type ExportFormat, exported } from "./exports.ts";
import { placed } from "./floating.ts";
import { gallery } from "./gallery.ts";
import { type Identified, identify, type Patience } from "./identify.ts";
import { cancel, startJob } from "./jobs.ts";
import { deleteWork, listWorks, readWork } from "./library.ts";
import { type Diagram, patternFrom } from "./origins.ts";
import type { Arrival, Frame } from "./protocol.ts";
import { frameOf } from "./reports.ts";
import { knownRules, learntRules } from "./rules.ts";
import type { Goal } from "./run.ts";
import { linkText } from "./texts.ts";
import { chosenCells, copy, isRuleAlone, open, openFile, openText, openWork, paste } from "./transfers.ts";
import { begin, keeper, session, setAside, WELCOME } from "./workbench.ts";

/** The state that a stroke draws in, and the run that waits for it to end. */
let stroke: { readonly state: number; readonly goal: Goal | undefined; hasDrawn: boolean } | undefined;

/** A stroke is one step for undo, which begins with its first cell on the grid. */
function extendStroke(cells: readonly Cell[]): void {
  if (!stroke) return;
  const before = session.draft;
  edit({ kind: "draw", cells, state: stroke.state }, stroke.hasDrawn ? "amend" : "push");
  stroke.hasDrawn ||= session.draft !== before;
}

function edit(change: Edit, step?: "push" | "amend"): void {
  session.change((draft) => applyEdit(draft, change), step);
}

function advanceBy(generations: bigint): void {
  const first = startOf(session.draft).generation;
  // A step counts from where an unfinished one is heading, so that holding the key keeps to multiples of the step.
  const { goal } = session;
  const generation = (goal && "generation" in goal && !goal.isPlotted ? goal : session.cells).generation + generations;
  session.start({ generation: most(first, generation) });
}

function travel(direction: "undo" | "redo"): void {
  setAside();
  session.travel(direction);
}

const api = {
  begin,
  open,
  openFile,
  openText,
  isRuleAlone,
  openWork,
  paste,
  copy,
  edit,
  extendStroke,
  advanceBy,
  cancel,
  gallery,
  listWorks,
  deleteWork,
  learntRules,
  identify: (patience: Patience): Promise<Identified> => identify(chosenCells(), patience),
  frame: (window: Window): Frame => frameOf(session, window),
  flush: (): void => keeper.flush(),
  storedCopy: async (id: string): Promise<string> => JSON.stringify(await readWork(id)),
  isVacant: (): boolean =>
    session.draft.anchors === WELCOME.anchors || (session.cells.population === 0n && !session.draft.floating),
  link: (): string => linkText(session.outcome.pattern),
  undo: (): void => travel("undo"),
  redo: (): void => travel("redo"),
  select: (bounds: Bounds | undefined): void => session.select(bounds),
  selectAll: (): void => session.select(session.outcome.pattern.bounds ?? undefined),
  start: (goal: Goal): void => session.start(goal),
  stop: (): void => session.stop(),
  toggleRunning: (speed: Speed): void => (session.goal ? session.stop() : session.start({ speed })),

  /** As in Golly, a sign makes the generation relative. */
  goTo(text: string): void {
    const [, sign, count = ""] = /^\s*([+-]?)(.*)$/s.exec(text) ?? [];
    const generation = parseGenerations(count);
    if (sign) advanceBy(sign === "-" ? -generation : generation);
    else session.start({ generation, isPlotted: true });
  },

  /** A stroke that starts on a cell already in its state erases. */
  beginStroke(cell: Cell, state: number): void {
    stroke = {
      state: session.cells.getCell(cell.x, cell.y) === state ? 0 : state,
      goal: session.goal,
      hasDrawn: false,
    };
    session.stop();
    extendStroke([cell]);
  },

  endStroke(): void {
    if (stroke?.goal) session.start(stroke.goal);
    stroke = undefined;
  },

  changeRule(text: string): Arrival {
    const rule = parseRule(text, knownRules(session.draft.pattern.rule));
    session.stop();
    const { pattern, warnings } = changeRule(placed(session.draft).pattern, rule);
    session.change((draft) => edited(placed(draft), pattern));
    return { bounds: pattern.bounds, warnings };
  },

  export(format: ExportFormat, scope: "pattern" | "selection", animation: Animation): Promise<Exported> {
    return exported(
      scope === "selection" ? chosenCells() : session.outcome.pattern,
      format,
      animation,
      startJob("export"),
    );
  },

  async exportDiagram(diagram: Diagram, format: "png" | "svg"): Promise<Exported> {
    const { pattern } = await patternFrom({ kind: "diagram", ...diagram });
    return exported(pattern, format, { frames: 1, step: 1n }, startJob("export"));
  },
};

export type Api = typeof api;

serve(api);
