import type { CommandGroup } from "../command.ts";

export const invaders: CommandGroup = {
  name: "invaders",
  summary: "Play the 1978 arcade game, or run it for agents",
  examples: [
    "invaders play",
    "invaders run --frames 20000 --bot hunter -o hunt.replay",
    "invaders replay hunt.replay --watch",
  ],
  commands: [
    { name: "play", summary: "Play in the terminal", load: () => import("./play.ts") },
    { name: "run", summary: "Let a bot play, with no screen", load: () => import("./run.ts") },
    { name: "replay", summary: "Check, watch or film a replay", load: () => import("./replay.ts") },
    {
      name: "serve",
      summary: "Be an environment for an agent, on standard input and output",
      load: () => import("./serve.ts"),
    },
  ],
};
