import type { CommandGroup } from "../command.ts";

export const beats: CommandGroup = {
  name: "beats",
  summary: "Analyse and play rock-paper-scissors relations",
  examples: [],
  commands: [],
};
