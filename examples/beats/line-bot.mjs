// A bot in the line protocol: print a move, read the opponent's, and repeat. This one copies its opponent.
import { createInterface } from "node:readline";

console.log("rock");
for await (const theirs of createInterface({ input: process.stdin })) console.log(theirs);
