import { createBot } from "./agents/bots.ts";
import type { Surface } from "./art/outline.ts";
import { drawHighScore, writeCentred } from "./flyers/scoreboard.ts";
import { Game } from "./game.ts";

const DEMO_FRAMES = 3000;

/** What the cabinet shows when nobody is playing: the title and an invitation, over a silent game by the hunter. */
export class AttractMode {
  readonly #bot = createBot("hunter");
  #demo: Game;

  constructor({ highScore }: { readonly highScore?: number } = {}) {
    this.#demo = new Game({ highScore });
  }

  /** One frame. */
  update(): void {
    const { frame, over, settings } = this.#demo;
    if (over || frame === DEMO_FRAMES) this.#demo = new Game({ ...settings, seed: settings.seed + 1 });
    this.#demo.update(this.#bot(this.#demo));
  }

  /** Draws the screen as it stands. */
  draw(surface: Surface): void {
    this.#demo.field.space.stage.draw(surface);
    drawHighScore(surface, this.#demo.settings.highScore);
    writeCentred(surface, "PARLOUR ASTEROIDS", 168);
    writeCentred(surface, "PRESS FIRE TO PLAY", 576);
    writeCentred(surface, "1 OR 2 PLAYERS", 632);
  }
}
