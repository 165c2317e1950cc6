// Enters a bot of your own in a tournament.
import { builtInGame, type Entrant, type Player, runTournament } from "parlour/beats";

/** Plays what would have beaten the opponent two throws ago. */
const slowCoach: Entrant = {
  name: "slow-coach",
  start(): Player {
    const beater = new Map([
      ["rock", "paper"],
      ["paper", "scissors"],
      ["scissors", "rock"],
    ]);
    const seen: string[] = [];
    return {
      choose: () => beater.get(seen.at(-2) ?? "") ?? "rock",
      observe: (_, other) => seen.push(other),
    };
  },
};

const entrants = [slowCoach, "champion", "stubborn"];
const { standings } = await runTournament(builtInGame("rps"), { entrants, matches: 3, throws: 200 });

for (const { name, mean } of standings) console.log(name, mean.toFixed(0));
