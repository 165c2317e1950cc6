import { INVADERS, type Invaders } from "../../render/invaders/machine.ts";
import type { TerminalGame } from "../arcade/terminal-game.ts";
import { drawField } from "./dots.ts";

export const GAME: TerminalGame<Invaders> = {
  ...INVADERS,
  lives: { most: 6, help: "cannons to start with, from 3 (the default) to 6" },
  controls: {
    buttons: new Map([
      ["left", "left"],
      ["a", "left"],
      ["right", "right"],
      ["d", "right"],
      ["space", "fire"],
      ["up", "fire"],
      ["w", "fire"],
    ]),
    stopKeys: ["down", "s"],
    // One tap is just enough to step out from under a shot.
    tapFrames: 10,
    quickTapFrames: 10,
    fireFrames: 6,
    coastFrames: 24,
  },
  keys: {
    brief: "← → move  Space fire",
    advice: "Tap to step, hold to run, ↓ to stop, F to keep firing",
    help: `
  Left, Right (or A, D)  move        Space (or Up, W)  fire
  P or Escape            pause       Q                 quit
In a terminal that does not report key releases:
  Down (or S)            stop        F                 keep firing, or cease`,
  },
  smallest: { columns: 63, rows: 21 },
  drawField,
  describeField: ({ rack }) => ["Rack", `${rack.alive} alive, origin at (${rack.x}, ${rack.y})`],
  describeSettings: ({ extraLifeAt, farShieldBug }) => [
    extraLifeAt !== 1500 && `extra life at ${extraLifeAt}`,
    farShieldBug && "far shield bug",
  ],
};
