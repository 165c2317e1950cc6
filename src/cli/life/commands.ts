import type { CommandGroup } from "../command.ts";

export const life: CommandGroup = {
  name: "life",
  summary: "Run cellular automata and say what a pattern is",
  examples: [],
  commands: [],
};
