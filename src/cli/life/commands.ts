import type { CommandGroup } from "../command.ts";

export const life: CommandGroup = {
  name: "life",
  summary: "Run cellular automata and say what a pattern is",
  examples: ["life run gosper-gun -g 1e30", "life identify r-pentomino", "life watch acorn"],
  commands: [
    { name: "run", summary: "Run a pattern, and report, convert or draw the result", load: () => import("./run.ts") },
    { name: "identify", summary: "Say what a pattern is, or what it becomes", load: () => import("./identify.ts") },
    { name: "find", summary: "List where an object occurs in a pattern", load: () => import("./find.ts") },
    { name: "search", summary: "Count what random soups leave behind", load: () => import("./search.ts") },
    { name: "worker", summary: "Count soups for a search on other machines", load: () => import("./worker.ts") },
    { name: "watch", summary: "Animate a pattern in the terminal", load: () => import("./watch.ts") },
    {
      name: "elementary",
      summary: "Run one of Wolfram's 256 one-dimensional rules",
      load: () => import("./elementary.ts"),
    },
    { name: "patterns", summary: "List the bundled patterns", load: () => import("./patterns.ts") },
  ],
};
