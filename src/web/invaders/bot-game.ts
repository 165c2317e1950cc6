import { createBot, Game, type Replay } from "../../invaders/index.ts";

const FRAMES_BETWEEN_BREATHS = 1000;
/** Half an hour, in case the bot has a very good day. */
const MOST_FRAMES = 108_000;

/** A whole game by the hunter, played ahead so that all of it can be scrubbed. The page stays alive meanwhile. */
export async function huntersGame(seed: number): Promise<Replay> {
  const game = new Game();
  const bot = createBot("hunter", { seed });
  while (!game.over && game.frame < MOST_FRAMES) {
    game.update(bot(game));
    if (game.frame % FRAMES_BETWEEN_BREATHS === 0) await new Promise((resume) => setTimeout(resume));
  }
  return game.toReplay();
}
