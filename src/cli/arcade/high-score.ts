import { mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { ArcadeGame } from "../../arcade/game.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { fileError, writeWhole } from "../files.ts";

const VERSION = 1;
const MOST_BYTES = 65_536;
const HIGHEST_SCORE = 99_999_999;

export function highScorePath(game: string): string {
  const folder = process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".local", "state");
  return join(folder, "parlour", `${game}.json`);
}

/** The saved high score. Trouble with its file never stops a game, and a file that cannot be read is left alone. */
export class HighScoreFile {
  readonly #path: string;
  #best = 0;
  #trouble: Problem | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#attempt("read", () => this.#load());
  }

  get best(): number {
    return this.#best;
  }

  get warnings(): Problem[] {
    return this.#trouble ? [this.#trouble] : [];
  }

  /** Keeps the game's score if it is the best. Practice does not count. */
  offer<T extends GameTypes>(game: ArcadeGame<T>): void {
    const score = Math.max(...game.status.scores);
    if (game.settings.practice || score <= this.#best) return;
    this.#best = score;
    this.#attempt("write", () => {
      // Another terminal may have saved a better one meanwhile.
      this.#load();
      mkdirSync(dirname(this.#path), { recursive: true });
      writeWhole(this.#path, `${JSON.stringify({ version: VERSION, highScore: this.#best })}\n`);
    });
  }

  #load(): void {
    const stats = statSync(this.#path, { throwIfNoEntry: false });
    if (!stats) return;
    const saved = stats.size <= MOST_BYTES ? parseHighScore(decodeText(readFileSync(this.#path))) : undefined;
    if (saved === undefined) {
      const message = "This holds no high score that Parlour can read, so none is saved. Move it away to start afresh.";
      throw new ParlourError("bad-high-score", message, { file: this.#path });
    }
    this.#best = Math.max(this.#best, saved);
  }

  #attempt(action: "read" | "write", work: () => void): void {
    try {
      work();
    } catch (error) {
      const known = fileError(error, action, this.#path);
      if (!(known instanceof ParlourError)) throw error;
      this.#trouble = { file: this.#path, ...known.toProblem() };
    }
  }
}

function parseHighScore(text: string): number | undefined {
  try {
    const { version, highScore } = JSON.parse(text);
    const isSound = version === VERSION && Number.isInteger(highScore) && highScore >= 0 && highScore <= HIGHEST_SCORE;
    return isSound ? highScore : undefined;
  } catch {
    return undefined;
  }
}
