import type { CommandGroup } from "../command.ts";

export const bowling: CommandGroup = {
  name: "bowling",
  summary: "Score games, run a lane, and keep statistics and leagues",
  examples: [],
  commands: [],
};
