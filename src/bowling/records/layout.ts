// Works out from a row of headings what each column holds.
import { type Columns, findColumns, headingKey } from "../../core/table.ts";
import { foldName } from "../../core/text.ts";
import { FRAMES } from "../scoring/rules.ts";
import { type Field, LIKELY_NAMES } from "./headings.ts";

/** The columns about one ball. */
export interface BallColumns {
  frame: number;
  ball: number;
  count?: number;
  leave?: number;
  split?: number;
  foul?: number;
  bowler?: number;
}

/** Where things stand in a row. The lists are indexed by game or frame, and may have holes. */
export interface Layout {
  readonly fields: Columns<Field>;
  games: number[];
  frames: number[];
  /** Balls that are numbered straight through the game. */
  balls: number[];
  grid: BallColumns[];
  running: number[];
  frameBowlers: number[];
}

type Run = "games" | "frames" | "balls" | "running" | "frameBowlers";

const FRAME = "(?:frame|frm|fr|f|box)";
const BALL = "(?:ball|throw|roll|shot|delivery|b|t|r)";
const MOST_IN_A_RUN = 200;

/** Headings with one number, which stands here as #. */
const RUNS: readonly (readonly [RegExp, Run])[] = [
  [/^(?:game|gm|g|string|score|spiel|partie)#(?:score|scratch|total)?$|^#(?:st|nd|rd|th)(?:game)?$/, "games"],
  [new RegExp(`^${FRAME}#$|^#(?:st|nd|rd|th)frame$`), "frames"],
  [new RegExp(`^${BALL}#$`), "balls"],
  [new RegExp(`^${FRAME}#(?:score|total|running|cumulative)$|^(?:running|cumulative|cum|total)#$`), "running"],
  [new RegExp(`^${FRAME}#(?:bowler|player)$`), "frameBowlers"],
];

const GRID = new RegExp(`^${FRAME}?#${BALL}?#([a-z]*)$`);
const ABOUT_A_BALL: readonly (readonly [RegExp, "count" | "leave" | "split" | "foul" | "bowler"])[] = [
  [/^(?:|count|score|pinfall)$/, "count"],
  [/^(?:pins)?(?:|leave|left|standing)$/, "leave"],
  [/^(?:is)?split$/, "split"],
  [/^(?:is)?foul$/, "foul"],
  [/^(?:bowler|player)$/, "bowler"],
];

export function layoutOf(headings: readonly string[]): Layout {
  const fields = findColumns(headings, LIKELY_NAMES);
  const layout: Layout = { fields, games: [], frames: [], balls: [], grid: [], running: [], frameBowlers: [] };
  for (const [column, heading] of headings.entries()) placeNumbered(heading, column, layout);
  placeBareNumbers(headings, layout);
  layout.grid.sort((a, b) => a.frame - b.frame || a.ball - b.ball);

  const hasBalls = layout.grid.length + layout.frames.length + layout.balls.length > 0;
  // Beside the balls, "Score 1" to "Score 10" are frames' scores, not ten games.
  if (hasBalls && layout.games.length === FRAMES) [layout.running, layout.games] = [layout.games, []];
  const fills = headings.flatMap((heading, column) =>
    /^(bonus|fill|extra)(ball)?\d?$/.test(headingKey(heading)) ? [column] : [],
  );
  if (layout.frames.length === FRAMES) layout.frames.push(...fills);
  return layout;
}

function placeNumbered(heading: string, column: number, layout: Layout): void {
  const text = foldName(heading).replace(/(?<=\d)[ _.-]?([abc])$/, (_, letter) => ` ${"abc".indexOf(letter) + 1}`);
  const shape = text
    .replace(/[^a-z\d]+/g, " ")
    .replace(/\d+/g, "#")
    .replaceAll(" ", "");
  const [first = 0, second = 0] = text.match(/\d+/g)?.map(Number) ?? [];
  if (first < 1 || first > MOST_IN_A_RUN) return;
  const run = RUNS.find(([pattern]) => pattern.test(shape))?.[1];
  if (run) layout[run][first - 1] ??= column;

  const suffix = GRID.exec(shape)?.[1];
  const about = suffix === undefined ? undefined : ABOUT_A_BALL.find(([pattern]) => pattern.test(suffix))?.[1];
  if (!about || first > FRAMES + 2 || second < 1 || second > 3) return;
  const known = layout.grid.find(({ frame, ball }) => frame === first && ball === second);
  if (known) known[about] ??= column;
  else layout.grid.push({ frame: first, ball: second, [about]: column });
}

/** Headings of 1, 2, 3 are games; up to 10, frames; up to 21, balls. */
function placeBareNumbers(headings: readonly string[], layout: Layout): void {
  const start = headings.indexOf("1");
  if (start < 0) return;
  const columns: number[] = [];
  while (headings[start + columns.length] === String(columns.length + 1)) columns.push(start + columns.length);
  if (columns.length > FRAMES + 2) layout.balls = columns;
  else if (columns.length >= FRAMES) layout.frames = columns;
  else if (columns.length > 1 && Object.keys(layout.fields).length > 0) layout.games = columns;
}

export function hasScores({ fields, games, frames, balls, grid, running }: Layout): boolean {
  const inRuns = games.length + frames.length + balls.length + running.length > 0 || grid.length > 1;
  return inRuns || [fields.marks, fields.total, fields.running, fields.game].some((column) => column !== undefined);
}

export function knownColumns({ fields, grid, ...runs }: Layout): number[] {
  const inGrid = grid.flatMap(({ frame: _, ball: __, ...columns }) => Object.values(columns));
  return [...Object.values(fields), ...inGrid, ...Object.values(runs).flat()];
}
