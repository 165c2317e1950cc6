// The Life engine's thread. The page calls the commands below, and hears of the outcome as news.
import { type Bounds, changeRule, type Pattern, parseGenerations, parseRule } from "../../../life/index.ts";
import { portableText } from "../../../render/life/page.ts";
import { PICTURE_SIZE, patternPng, patternSvg } from "../../../render/life/picture.ts";
import { serve } from "../../kit/worker.ts";
import type { Window } from "../board/camera.ts";
import { type Cell, most } from "../shapes.ts";
import type { Speed } from "../speeds.ts";
import { edited, startOf } from "./draft.ts";
import { applyEdit, EDIT_LABELS, type Edit } from "./edits.ts";
import { type Animation, type Exported, type ExportFormat, exported } from "./exports.ts";
import { placed } from "./floating.ts";
import { gallery } from "./gallery.ts";
import { type Identified, identify, type Patience } from "./identify.ts";
import { cancel, startJob } from "./jobs.ts";
import { type Diagram, patternFrom } from "./origins.ts";
import type { Arrival, Frame } from "./protocol.ts";
import { frameOf } from "./reports.ts";
import { knownRules, knowRules } from "./rules.ts";
import type { Goal } from "./run.ts";
import { chosenCells, copy, isRuleAlone, open, openFile, openText, paste } from "./transfers.ts";
import { load, recorder, session, settle, WELCOME } from "./workbench.ts";

const DIAGRAM_WITH_MARGINS = 1.1;

/** The state that a stroke draws in, and the run that waits for it to end. */
let stroke: { readonly state: number; readonly goal: Goal | undefined; hasDrawn: boolean } | undefined;

/** A stroke is one step for undo, which begins with its first cell on the grid. */
function extendStroke(cells: readonly Cell[]): void {
  if (!stroke) return;
  const before = session.draft;
  edit({ kind: "draw", cells, state: stroke.state }, stroke.hasDrawn);
  stroke.hasDrawn ||= session.draft !== before;
}

function edit(change: Edit, continuesStep = false): void {
  session.change((draft) => applyEdit(draft, change), continuesStep ? undefined : EDIT_LABELS[change.kind]);
}

function advanceBy(generations: bigint): void {
  const first = startOf(session.draft).generation;
  // A step counts from where an unfinished one is heading, so that holding the key keeps to multiples of the step.
  const { goal } = session;
  const generation = (goal && "generation" in goal && !goal.isPlotted ? goal : session.cells).generation + generations;
  session.start({ generation: most(first, generation) });
}

/** A whole pattern is watched from its last edit, so that running it first does not change the answer. */
function cellsToIdentify(): Pattern {
  const { selection, anchors, pattern } = session.draft;
  return selection ? chosenCells() : (anchors.at(-1) ?? pattern);
}

const api = {
  load,
  settle,
  knowRules,
  open,
  openFile,
  openText,
  isRuleAlone,
  paste,
  copy,
  edit,
  extendStroke,
  advanceBy,
  cancel,
  gallery,
  identify: (patience: Patience): Promise<Identified> => identify(cellsToIdentify(), patience),
  frame: (window: Window): Frame => frameOf(session, window),
  flush: (): void => recorder.flush(),
  isVacant: (): boolean =>
    !session.draft.floating && (session.draft.anchors.at(-1) === WELCOME.pattern || session.cells.population === 0n),
  link: (): string => portableText(session.outcome.pattern),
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
    const before = placed(session.draft);
    const { pattern, warnings } = changeRule(before.pattern, rule);
    session.change(() => edited(before, pattern), `Change the rule to ${rule.name}`);
    return { bounds: pattern.bounds, warnings: before.warning ? [before.warning, ...warnings] : warnings };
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
    // A picture at the usual size would pool several cells into each pixel.
    const size = Math.max(PICTURE_SIZE, Math.ceil(diagram.width * DIAGRAM_WITH_MARGINS));
    return { content: await (format === "png" ? patternPng : patternSvg)(pattern, { size }), warnings: [] };
  },
};

export type Api = typeof api;

serve(api);
