import type { LazyCommand } from "../command.ts";

export const topLevelCommands: readonly LazyCommand[] = [
  { name: "web", summary: "Open the web app, or write it out for a static host.", load: () => import("./web.ts") },
];
