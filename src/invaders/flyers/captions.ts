import type { Durations, Intermission } from "../../arcade/intermission.ts";
import type { Surface } from "../shapes/sprite.ts";
import type { Playfield } from "./playfield.ts";
import { FRAMES_PER_LETTER, typed } from "./screen.ts";

const GAME_OVER = "GAME OVER";
const BLINK_FRAMES = 4;

export const INTERMISSIONS: Durations = { prompt: 176, pause: 128, gameOver: 9 * FRAMES_PER_LETTER + 128 };

/** A player's score blinks while they are being called. */
export function hidesScore({ phase, frames }: Intermission): boolean {
  return phase === "prompt" && Math.floor(frames / BLINK_FRAMES) % 2 === 1;
}

export function drawCaption(surface: Surface, { intermission: { phase, frames }, playerNumber }: Playfield): void {
  if (phase === "prompt") surface.write(`PLAYER ${playerNumber} READY`, 56, 112);
  if (phase === "game-over") surface.write(typed(GAME_OVER, frames), 72, 56);
  if (phase === "ended") surface.write(GAME_OVER, 72, 56);
}
