import * as v from "valibot";
import { SCALES } from "../../beats/index.ts";
import { Documents } from "../kit/storage/documents.ts";
import { DUELLISTS, sampleWith } from "./samples.ts";

/** Of the stored workspace and of a share link, which hold the same JSON. */
export const WORKSPACE_VERSION = 1;

const SCHEMA = v.object({
  text: v.string(),
  scale: v.optional(v.picklist(SCALES)),
  roles: v.optional(v.boolean()),
  tolerance: v.optional(v.string()),
  assumeEven: v.optional(v.boolean()),
});

/** The rules or chart as typed, and how to take them. */
export type Workspace = Readonly<v.InferOutput<typeof SCHEMA>>;

export function parseWorkspace(data: unknown): Workspace {
  return v.parse(SCHEMA, data);
}

export const games = new Documents<Workspace>({
  kind: "beats.workspace",
  version: WORKSPACE_VERSION,
  empty: { text: DUELLISTS },
  parse: parseWorkspace,
  name: ({ text }) => sampleWith(text)?.name ?? (text.trim().slice(0, 60).replace(/\s+/g, " ") || "Empty"),
  isDisposable: ({ text }) => sampleWith(text) !== undefined,
});

export function changeWorkspace(label: string, change: Partial<Workspace>, merge?: string): void {
  games.edit(label, (workspace) => ({ ...workspace, ...change }), { merge });
}
