import { LETTER_PITCH } from "../font.ts";
import type { Surface } from "../shapes/sprite.ts";
import { CANNON } from "../shapes/sprites.ts";
import { hidesScore } from "./captions.ts";
import type { Flyer } from "./flyer.ts";
import type { Playfield } from "./playfield.ts";
import { SCREEN } from "./screen.ts";

const HEADINGS_Y = 8;
const SCORES_Y = 24;
const SCORE_XS = [24, 168];
const HIGH_SCORE_X = 88;
const FOOTER_Y = 240;
const RESERVES_X = 24;
const RESERVE_PITCH = 16;
const WAVE_X = 136;

/** The scores above the field, and the lives and the wave below it. */
export class Scoreboard implements Flyer {
  draw(surface: Surface, field: Playfield): void {
    drawHighScore(surface, field.referee.highScore);
    for (const [index, x] of SCORE_XS.slice(0, field.settings.players).entries()) {
      const player = field.players[index];
      surface.write(`PLAYER ${index + 1}`, x - 2 * LETTER_PITCH, HEADINGS_Y);
      const blinksOff = player === field.player && hidesScore(field.intermission);
      if (player && !blinksOff) surface.write(digits(player.shownScore), x, SCORES_Y);
    }
    const { lives, wave } = field.player;
    surface.write(String(lives), LETTER_PITCH, FOOTER_Y);
    for (let index = 0; index < lives - 1; index++) surface.draw(CANNON, RESERVES_X + index * RESERVE_PITCH, FOOTER_Y);
    surface.write(`WAVE ${wave}`.padStart((SCREEN.width - WAVE_X) / LETTER_PITCH - 1), WAVE_X, FOOTER_Y);
  }

  persist(): void {}
}

export function drawHighScore(surface: Surface, highScore: number): void {
  surface.write("BEST", HIGH_SCORE_X, HEADINGS_Y);
  surface.write(digits(highScore), HIGH_SCORE_X, SCORES_Y);
}

function digits(score: number): string {
  return String(score).padStart(4, "0");
}
