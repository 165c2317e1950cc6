import type { Persistent, Tape } from "./tape.ts";

/** Play itself, the call to a player, the pause before it, "GAME OVER" on the screen, or after all that. */
export type Phase = "play" | "prompt" | "pause" | "game-over" | "ended";

const PHASES: readonly Phase[] = ["play", "prompt", "pause", "game-over", "ended"];

/** How many frames each phase lasts. */
export type Durations = Readonly<Record<"prompt" | "pause" | "gameOver", number>>;

/** The times when play has stopped and the screen only speaks to the players. */
export class Intermission implements Persistent {
  readonly #durations: Durations;
  #phase: Phase = "play";
  #frames = 0;

  constructor(durations: Durations) {
    this.#durations = durations;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** Since the phase began. */
  get frames(): number {
    return this.#frames;
  }

  begin(phase: Phase): void {
    this.#phase = phase;
    this.#frames = 0;
  }

  update(field: { readonly isOver: boolean; swapPlayers(): void }): void {
    if (this.#phase === "ended") return;
    const frames = ++this.#frames;
    const { prompt, pause, gameOver } = this.#durations;
    if (this.#phase === "prompt" && frames === prompt) this.begin("play");
    else if (this.#phase === "game-over" && frames === gameOver) this.begin(field.isOver ? "ended" : "pause");
    else if (this.#phase === "pause" && frames === pause) {
      field.swapPlayers();
      this.begin("prompt");
    }
  }

  persist(tape: Tape): void {
    this.#phase = PHASES[tape.int(PHASES.indexOf(this.#phase))] ?? "play";
    this.#frames = tape.int(this.#frames);
  }
}
