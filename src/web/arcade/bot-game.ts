import type { GameTypes } from "../../arcade/rules.ts";
import { type Machine, newGame } from "../../render/arcade/machine.ts";

const FRAMES_BETWEEN_YIELDS = 1000;
/** Ten minutes, since the bot may never lose. */
const MOST_FRAMES = 36_000;

/** The replay of a game by the hunter, played ahead so that all of it can be scrubbed. The page responds meanwhile. */
export async function huntersGame<T extends GameTypes>(machine: Machine<T>, seed: number): Promise<string> {
  const game = newGame(machine, {}, seed);
  const bot = machine.engine.createBot("hunter", { seed });
  while (!game.over && game.frame < MOST_FRAMES) {
    game.update(bot(game));
    if (game.frame % FRAMES_BETWEEN_YIELDS === 0) await new Promise((resume) => setTimeout(resume));
  }
  return machine.engine.formatReplay(game.toReplay());
}
