import type { CommandGroup } from "../command.ts";

export const bowling: CommandGroup = {
  name: "bowling",
  summary: "Score games, run a lane, and keep statistics and leagues",
  examples: [
    'bowling score "X 7/ 9-"',
    "bowling lane Ann Ben",
    "bowling stats scores.csv",
    "bowling league bylaws.yaml",
  ],
  commands: [
    { name: "score", summary: "Score a game, or check the games in score files", load: () => import("./score.ts") },
    { name: "lane", summary: "Keep score for several bowlers, or drive a pinsetter", load: () => import("./lane.ts") },
    { name: "stats", summary: "Averages, rates, leaves and trends for each bowler", load: () => import("./stats.ts") },
    { name: "league", summary: "Results, standings, averages and handicaps", load: () => import("./league.ts") },
    { name: "schedule", summary: "A league's round robin, with lanes", load: () => import("./schedule.ts") },
    {
      name: "start",
      summary: "Begin a season from a roster, or from the last season",
      load: () => import("./start.ts"),
    },
    { name: "recap", summary: "Blank recap sheets for a league's next night", load: () => import("./recap.ts") },
    {
      name: "averages",
      summary: "A league's final averages, for its association",
      load: () => import("./averages.ts"),
    },
    { name: "money", summary: "A league's dues, arrears and prize list", load: () => import("./money.ts") },
    { name: "publish", summary: "Write a league's web site", load: () => import("./publish.ts") },
  ],
};
