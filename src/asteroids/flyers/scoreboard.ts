import { LETTER_PITCH } from "../art/font.ts";
import type { Surface } from "../art/outline.ts";
import { spareShipOutline } from "../art/outlines.ts";
import type { Playfield } from "./playfield.ts";
import { SCREEN } from "./screen.ts";

const SCORES_Y = 24;
const SCORE_XS = [48, 816];
const SPARES_Y = 76;
const SPARE_PITCH = 22;
const MOST_SPARES_SHOWN = 8;
const CAPTION_Y = 264;

export function drawScoreboard(surface: Surface, { players, settings }: Playfield): void {
  drawHighScore(surface, Math.max(settings.highScore, ...players.map(({ score }) => score)));
  for (const [index, { shownScore, lives }] of players.entries()) {
    const x = SCORE_XS[index] as number;
    surface.write(String(shownScore).padStart(2, "0"), x, SCORES_Y);
    for (let spare = 0; spare < Math.min(lives, MOST_SPARES_SHOWN); spare++) {
      surface.draw(spareShipOutline(), x + 8 + spare * SPARE_PITCH, SPARES_Y);
    }
  }
}

export function drawHighScore(surface: Surface, highScore: number): void {
  writeCentred(surface, `BEST ${highScore}`, SCORES_Y);
}

export function drawCaption(surface: Surface, { intermission: { phase }, playerNumber }: Playfield): void {
  if (phase === "prompt") writeCentred(surface, `PLAYER ${playerNumber} READY`, CAPTION_Y);
  if (phase === "game-over" || phase === "ended") writeCentred(surface, "GAME OVER", CAPTION_Y);
}

export function writeCentred(surface: Surface, text: string, y: number): void {
  surface.write(text, (SCREEN.width - text.length * LETTER_PITCH + 8) / 2, y);
}
