import { ASTEROIDS, type Asteroids } from "../../render/asteroids/machine.ts";
import type { TerminalGame } from "../arcade/terminal-game.ts";
import { drawField } from "./dots.ts";

export const GAME: TerminalGame<Asteroids> = {
  ...ASTEROIDS,
  lives: { most: 4, help: "ships to start with, 3 (the default) or 4" },
  controls: {
    buttons: new Map([
      ["left", "left"],
      ["a", "left"],
      ["right", "right"],
      ["d", "right"],
      ["up", "thrust"],
      ["w", "thrust"],
      ["down", "hyperspace"],
      ["s", "hyperspace"],
      ["space", "fire"],
    ]),
    stopKeys: [],
    // One tap is fine enough to aim with, and quick ones bring the ship round.
    tapFrames: 2,
    quickTapFrames: 5,
    fireFrames: 2,
    // Whoever fires has the target lined up.
    coastFrames: 0,
  },
  keys: {
    brief: "← → turn  ↑ thrust  ↓ jump  Space fire",
    advice: "Tap to aim, hold to spin, F to keep firing",
    help: `
  Left, Right (or A, D)  turn        Up (or W)    thrust
  Space                  fire        Down (or S)  hyperspace
  P or Escape            pause       Q            quit
In a terminal that does not report key releases:
  F                      keep firing, or cease`,
  },
  smallest: { columns: 63, rows: 21 },
  drawField,
  describeField: ({ rocks }) => ["Rocks", `${rocks.large} large, ${rocks.medium} medium, ${rocks.small} small`],
  describeSettings: ({ seed }) => [seed !== 0 && `seed ${seed}`],
};
