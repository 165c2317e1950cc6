import type { LazyCommand } from "../command.ts";

export const topLevelCommands: readonly LazyCommand[] = [];
