import type { Surface } from "../stage/sprite.ts";
import type { Persistent, Tape } from "../stage/tape.ts";
import type { Playfield } from "./playfield.ts";
import { FRAMES_PER_LETTER, typed } from "./screen.ts";

/** Play itself, the call to a player, the pause before it, "GAME OVER" on the screen, or after all that. */
export type Phase = "play" | "prompt" | "pause" | "game-over" | "ended";

const PHASES: readonly Phase[] = ["play", "prompt", "pause", "game-over", "ended"];
const GAME_OVER = "GAME OVER";
const GAME_OVER_FRAMES = GAME_OVER.length * FRAMES_PER_LETTER + 128;
const PAUSE_FRAMES = 128;
const PROMPT_FRAMES = 176;
const BLINK_FRAMES = 4;

/** The times when play has stopped and the screen only speaks to the players. */
export class Intermission implements Persistent {
  #phase: Phase = "play";
  #frames = 0;

  get phase(): Phase {
    return this.#phase;
  }

  get hidesScore(): boolean {
    return this.#phase === "prompt" && Math.floor(this.#frames / BLINK_FRAMES) % 2 === 1;
  }

  beginPrompt(): void {
    this.#begin("prompt");
  }

  beginSwap(): void {
    this.#begin("pause");
  }

  beginGameOver(): void {
    this.#begin("game-over");
  }

  update(field: Playfield): void {
    if (this.#phase === "ended") return;
    const frames = ++this.#frames;
    if (this.#phase === "prompt" && frames === PROMPT_FRAMES) this.#begin("play");
    if (this.#phase === "game-over" && frames === GAME_OVER_FRAMES) this.#begin(field.isOver ? "ended" : "pause");
    if (this.#phase === "pause" && frames === PAUSE_FRAMES) {
      field.swapPlayers();
      this.beginPrompt();
    }
  }

  draw(surface: Surface, field: Playfield): void {
    if (this.#phase === "prompt") surface.write(`PLAYER ${field.playerNumber} READY`, 56, 112);
    if (this.#phase === "game-over") surface.write(typed(GAME_OVER, this.#frames), 72, 56);
    if (this.#phase === "ended") surface.write(GAME_OVER, 72, 56);
  }

  persist(tape: Tape): void {
    this.#phase = PHASES[tape.int(PHASES.indexOf(this.#phase))] ?? "play";
    this.#frames = tape.int(this.#frames);
  }

  #begin(phase: Phase): void {
    this.#phase = phase;
    this.#frames = 0;
  }
}
