import * as v from "valibot";
import { SCALES } from "../../beats/index.ts";
import { Store } from "../kit/store.ts";
import { notify } from "../kit/toasts.tsx";
import { DUELLISTS } from "./samples.ts";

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

export const workspaceStore = new Store<Workspace>({
  name: "beats.workspace",
  label: "your game",
  version: WORKSPACE_VERSION,
  empty: { text: DUELLISTS },
  parse: parseWorkspace,
});

export function changeWorkspace(change: Partial<Workspace>): void {
  workspaceStore.update((workspace) => ({ ...workspace, ...change }));
}

/** Puts other work in place of the user's, with a way back. */
export function replaceWorkspace(workspace: Workspace, news: string): void {
  const before = workspaceStore.value;
  workspaceStore.set(workspace);
  notify(news, { label: "Undo", run: () => workspaceStore.set(before) });
}
