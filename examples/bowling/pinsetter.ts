// Drives a lane as hardware would: each ball is the pins that a camera saw standing.
import { formatGame, Lane, type LaneEvent } from "parlour/bowling";

const events: LaneEvent[] = [
  { type: "ball", standing: [7, 10] },
  { type: "dead-ball" },
  { type: "ball", standing: [10] },
  { type: "foul" },
  { type: "ball", standing: [] },
];

let lane = Lane.start({ bowlers: ["Ann", "Ben"] });
for (const event of events) {
  const bowler = lane.turn?.bowler;
  lane = lane.after(event);
  console.log(`${bowler}: ${JSON.stringify(event)} -> ${JSON.stringify(lane.commands)}`);
}
for (const { name, game } of lane.board.cards) console.log(`${name}: ${formatGame(game)}, at most ${game.maxPossible}`);
