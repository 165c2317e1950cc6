import type { CommandGroup } from "../command.ts";

export const beats: CommandGroup = {
  name: "beats",
  summary: "Analyse and play rock-paper-scissors relations",
  examples: ["beats analyze well", "beats ask rpsls spock rock", "beats rebalance chart.csv --step 0.5", "beats play"],
  commands: [
    { name: "ask", summary: "Say whether one move beats another", load: () => import("./ask.ts") },
    { name: "analyze", summary: "Say whether a game or chart is balanced", load: () => import("./analyze.ts") },
    {
      name: "rebalance",
      summary: "Find the smallest change that balances a chart",
      load: () => import("./rebalance.ts"),
    },
    { name: "rate", summary: "Rate competitors from a log of matches", load: () => import("./rate.ts") },
    { name: "field", summary: "Find the best choice against a field", load: () => import("./field.ts") },
    { name: "lineup", summary: "Solve a Conquest or Last Hero Standing series", load: () => import("./lineup.ts") },
    { name: "make", summary: "Write the rules of a balanced game", load: () => import("./make.ts") },
    { name: "play", summary: "Play a match against a bot", load: () => import("./play.ts") },
    { name: "bot", summary: "Play as a bot, one move to a line", load: () => import("./bot.ts") },
    { name: "tournament", summary: "Play bots against each other", load: () => import("./tournament.ts") },
    { name: "list", summary: "List the built-in games and bots", load: () => import("./list.ts") },
  ],
};
