// A new kind of rule is a new object. The engine does not change.
import { analyze, builtInGame, type Rule } from "parlour/beats";

/** Dynamite beats rock, and blows up paper one time in four. Scissors cut its fuse. */
const dynamite: Rule = {
  beats: (a, b) => a.draw < oddsOf(a.move, b.move),
  chance: oddsOf,
};

function oddsOf(a: string, b: string): number {
  if (a === "scissors") return b === "dynamite" ? 1 : 0;
  if (a !== "dynamite") return 0;
  return b === "rock" ? 1 : b === "paper" ? 0.25 : 0;
}

const game = builtInGame("rps").extend({ moves: ["dynamite"], rules: [dynamite] });
const { verdict, moves } = await analyze(game);

console.log(verdict);
for (const { name, exactShare } of moves) console.log(name, exactShare);
