import * as v from "valibot";
import { CHART_ROLES, type Chart, SCALES } from "../../beats/index.ts";
import type { Pair } from "../../render/beats/heat-map.ts";
import { Documents } from "../kit/storage/documents.ts";
import { notify } from "../kit/toasts.tsx";
import { withPairsChanged, workspaceOf } from "./chart-edits.ts";
import { DUELLISTS, sampleWith } from "./samples.ts";

/** Of the stored workspace and of a share link, which hold the same JSON. Version 2 added the name, corrections and doubt. */
export const WORKSPACE_VERSION = 2;

const LONGEST_NAME = 60;

const SCHEMA = v.object({
  text: v.string(),
  name: v.optional(v.string()),
  scale: v.optional(v.picklist(SCALES)),
  roles: v.optional(v.boolean()),
  tolerance: v.optional(v.string()),
  assumeEven: v.optional(v.boolean()),
  uncertainty: v.optional(v.boolean()),
  minGames: v.optional(v.string()),
  prior: v.optional(v.string()),
  columns: v.optional(v.record(v.picklist(CHART_ROLES), v.string())),
  take: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  skip: v.optional(v.pipe(v.array(v.string()), v.readonly())),
});

/** The rules or chart as typed, and how to take them. */
export type Workspace = Readonly<v.InferOutput<typeof SCHEMA>>;

export function parseWorkspace(data: unknown): Workspace {
  return v.parse(SCHEMA, data);
}

function nameOf({ name, text }: Workspace): string {
  const start = (): string => text.slice(0, 10 * LONGEST_NAME).replace(/[\s,;|#]+/g, " ");
  return (name ?? sampleWith(text)?.name ?? start()).trim().slice(0, LONGEST_NAME) || "Empty";
}

export const games = new Documents<Workspace>({
  kind: "beats.workspace",
  version: WORKSPACE_VERSION,
  empty: { text: DUELLISTS },
  parse: parseWorkspace,
  name: nameOf,
  isDisposable: ({ text, ...settings }) => sampleWith(text) !== undefined && !Object.values(settings).some(Boolean),
});

export function changeWorkspace(label: string, change: Partial<Workspace>, merge?: string): void {
  games.edit(label, (workspace) => ({ ...workspace, ...change }), { merge });
}

/** Changes some pairs in the open game's text. Where that has no cells for them, the chart becomes a game of its own. */
export function changePairs(label: string, changed: Chart, pairs: readonly Pair[]): void {
  const edited = withPairsChanged(games.value, changed, pairs);
  if (edited) {
    games.edit(label, () => edited);
    return;
  }
  games.create({ ...workspaceOf(changed, games.value), name: `Changed: ${nameOf(games.value)}` });
  notify("Your text has no cell for this change, so the changed chart is a new game. The old one is in Your games.");
}

/** Something under way that is kept with the open game, outside its history. */
export interface Kept<T> {
  value: T | undefined;
}

export function keptWithGame<T>(key: string, schema: v.GenericSchema<unknown, T>): Kept<T> {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  return {
    get value() {
      const read = v.safeParse(json, games.draft(key));
      return read.success ? read.output : undefined;
    },
    set value(value) {
      games.setDraft(key, JSON.stringify(value));
    },
  };
}
