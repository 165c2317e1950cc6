import type { CommandGroup } from "../command.ts";

export const invaders: CommandGroup = {
  name: "invaders",
  summary: "Play the 1978 arcade game, or run it for agents",
  examples: [],
  commands: [],
};
