import { arcadeCommands } from "../arcade/commands.ts";
import type { CommandGroup } from "../command.ts";

export const asteroids: CommandGroup = {
  name: "asteroids",
  summary: "Play the 1979 arcade game, or run it for agents",
  examples: [
    "asteroids play",
    "asteroids run --frames 20000 --bot hunter -o hunt.replay",
    "asteroids replay hunt.replay --watch",
  ],
  commands: arcadeCommands(async () => (await import("./game.ts")).GAME),
};
