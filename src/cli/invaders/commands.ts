import { arcadeCommands } from "../arcade/commands.ts";
import type { CommandGroup } from "../command.ts";

export const invaders: CommandGroup = {
  name: "invaders",
  summary: "Play the 1978 arcade game, or run it for agents",
  examples: [
    "invaders play",
    "invaders run --frames 20000 --bot hunter -o hunt.replay",
    "invaders replay hunt.replay --watch",
  ],
  commands: arcadeCommands(async () => (await import("./game.ts")).GAME),
};
